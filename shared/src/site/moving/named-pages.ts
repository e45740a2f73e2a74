// The pages that an old address may be sent to, each with the names that it goes by.
import { addressOf } from '../../content/address-of.ts';
import type { TableName } from '../../content/content-types.ts';
import { recordName } from '../../content/record-name.ts';
import type { Fields } from '../../content/rows.ts';
import { routeAt, type Site } from '../pages/site.ts';

export type PageKind = 'page' | 'product' | 'service' | 'project' | 'post';

export interface NamedPage {
  path: string;
  kind: PageKind;
  name: string;
  /** The same as `name`, if it has not been translated. */
  arabicName: string;
}

const kinds = [
  ['pages', 'page'],
  ['product_categories', 'product'],
  ['maintenance_categories', 'service'],
  ['projects', 'project'],
  ['blogs', 'post'],
] as const;

/** `content` may hold drafts. Only what `site` publishes is listed. */
export function namedPages(site: Site, content: ReadonlyMap<TableName, Fields[]>): NamedPage[] {
  const pages = new Map<string, NamedPage>();
  for (const { kind, name, href = '' } of site.menus.targets) {
    if (kind !== 'link' && site.pagePaths.has(href))
      pages.set(href, { path: href, kind, name, arabicName: name });
  }
  for (const [table, kind] of kinds) {
    for (const row of content.get(table) ?? []) {
      if (row['is_draft']) continue;
      const address = addressOf(table, row);
      const path = site.pagePaths.has(address) ? address : routeAt(site, address)?.path;
      if (path === undefined || (kind === 'page' && !pages.has(path))) continue;
      const [english, arabic] = [recordName(table, row, 'en'), recordName(table, row, 'ar')];
      const name = pages.get(path)?.name ?? english;
      pages.set(path, { path, kind, name, arabicName: arabic === english ? name : arabic });
    }
  }
  return [...pages.values()];
}
