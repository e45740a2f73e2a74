import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from './files.ts';

/** The limits of Cloudflare Pages' free plan. */
export const hostLimits = { files: 20_000, redirects: 2000 };
const warnedFrom = 0.8;

export function hostWarnings(folder: string): string[] {
  const totals = [
    ['files', listFiles(folder).length, 'Each picture is up to five files.'],
    [
      'redirects',
      readFileSync(join(folder, '_redirects'), 'utf8').trim().split('\n').length,
      'It ignores the rest.',
    ],
  ] as const;
  return totals.flatMap(([things, total, note]) =>
    total < warnedFrom * hostLimits[things]
      ? []
      : `The site has ${total.toLocaleString('en')} ${things}, and Cloudflare Pages takes ${hostLimits[things].toLocaleString('en')}. ${note}`,
  );
}
