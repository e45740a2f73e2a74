// What the publisher and our server both know of redirects. The server loads little else.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOutside } from '@joinery/shared/routes/address';
import { redirectListPath } from '@joinery/shared/routes/paths';
import type { Redirect } from '@joinery/shared/site/redirects';

/** Every redirect's new address, by `ruleKey` of its old one. */
export type RedirectsByKey = Record<string, string>;

/** Empty for a folder that holds only the admin, and for a list that a power cut has damaged. */
export function readRedirectList(folder: string): RedirectsByKey {
  const file = join(folder, redirectListPath);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '{}';
  try {
    const list: unknown = JSON.parse(text);
    return Object.fromEntries(Object.entries(list ?? {}).map(([from, to]) => [from, String(to)]));
  } catch {
    return {};
  }
}

/** A redirect to another site is temporary, so that browsers and search engines do not keep it. */
export function statusOf({ from, to }: Redirect): number {
  if (from === to) return 200;
  return isOutside(to) ? 302 : 301;
}
