import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inLanguage, languageAt } from '@joinery/shared/routes/in-language';
import { paths } from '@joinery/shared/routes/paths';
import { hostRuleLimits } from '@joinery/shared/site/host-rule-count';
import { listFiles, pageFile } from './files.ts';

/** The limits of Cloudflare Pages' free plan. */
export const hostLimits = { files: 20_000, redirects: hostRuleLimits.exact };
const warnedFrom = 0.8;

export function hasArabicEdition(folder: string): boolean {
  return existsSync(join(folder, pageFile(inLanguage(paths.notFound, 'ar'))));
}

/**
 * The Arabic edition's rules, and an address's second rule for its end slash, take only the room that
 * is left, so they count only past the limit.
 */
function countRules(folder: string): number {
  const rules = readFileSync(join(folder, '_redirects'), 'utf8').trim().split('\n');
  if (rules.length > hostLimits.redirects) return rules.length;
  const starts = rules.map((rule) => rule.split(' ')[0] ?? '');
  const written = new Set(starts);
  const isBilingual = hasArabicEdition(folder);
  return starts
    .filter((from) => !(from.endsWith('/') && written.has(from.slice(0, -1))))
    .filter((from) => !isBilingual || languageAt(from) === 'en').length;
}

export function hostWarnings(folder: string): string[] {
  const totals = [
    ['files', listFiles(folder).length, 'Each picture is up to five files.'],
    ['redirects', countRules(folder), 'It ignores the rest.'],
  ] as const;
  return totals.flatMap(([things, total, note]) =>
    total < warnedFrom * hostLimits[things]
      ? []
      : `The site has ${total.toLocaleString('en')} ${things}, and Cloudflare Pages takes ${hostLimits[things].toLocaleString('en')}. ${note}`,
  );
}
