// Holds a file's redirects to the admin's rules while planning, so that a dry run sees the same.
import { publicTables } from '@joinery/shared/content/content-types';
import { blankRow, type Fields } from '@joinery/shared/content/rows';
import type { Content } from '@joinery/shared/content/snapshot';
import { isOutside, readableAddress } from '@joinery/shared/routes/address';
import { hasEndSlash, readNewAddress, readOldAddress } from '@joinery/shared/routes/typed-address';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { redirectList, type Redirect } from '@joinery/shared/site/redirects';
import type { Report, SourceRow } from './source.ts';

function redirectIn(row: Fields): Redirect {
  return { from: String(row['from_path']), to: String(row['to_path']) };
}

/** A row for an address that already has a redirect takes its spelling, and so is matched to it. */
export function readRedirects(
  rows: SourceRow[],
  stored: Fields[],
  ownSites: string[],
  report: Report,
): SourceRow[] {
  const list = redirectList(stored.map(redirectIn));
  const seen = new Set<string>();
  return rows.flatMap((row) => {
    const { place, values } = row;
    const skip = (text: string): [] => {
      report({ place, kind: 'skipped', text });
      return [];
    };
    const typed = redirectIn(values);
    const old = readOldAddress(typed.from);
    if (old.fault !== undefined) return skip(old.fault);
    const { address: to, fault } = readNewAddress(typed.to, typed.from, ownSites);
    if (fault !== undefined) return skip(fault);

    const from = list.spellingOf(old.address) ?? old.address;
    if (list.wouldLoop({ from, to }))
      return skip(`it would lead round in a circle, back to ${readableAddress(from)}`);
    // A repeat is reported later, with the line that it repeats.
    if (!seen.has(from)) list.add({ from, to });
    seen.add(from);
    if (isOutside(to))
      report({ place, kind: 'changed', text: `it leads to another site, ${to}, so it is a 302` });
    const slash = hasEndSlash(typed.from) && { has_end_slash: true };
    return { ...row, values: { ...values, from_path: from, to_path: to, ...slash } };
  });
}

/** Such a redirect is kept, since its page may come in a later import. */
export function reportUnused(
  added: SourceRow[],
  rowsOf: (table: (typeof publicTables)[number]) => Fields[],
  report: Report,
): void {
  const published = publicTables.map((table) => [
    table,
    rowsOf(table).flatMap((row) => (row['is_draft'] ? [] : { ...blankRow(table), ...row })),
  ]);
  // oxlint-disable-next-line no-unsafe-type-assertion -- `blankRow` gives each row all its columns
  const tables = Object.fromEntries(published) as Content;
  const version = { version: 0, changedAt: null };
  const site = outlineOf({ version, changeDates: {}, withheld: [], tables }, 'https://own.invalid');
  const working = new Set(site.redirects.map(({ from }) => from));
  for (const { place, values } of added) {
    const { from, to } = redirectIn(values);
    if (working.has(from)) continue;
    const reason = site.pagePaths.has(from)
      ? `a page is published at ${from}`
      : `no page is published at ${readableAddress(to)}`;
    report({ place, kind: 'changed', text: `${reason}, so it is kept but not in use` });
  }
}
