import { recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { TableRow } from '@joinery/shared/sample/digest';
import { fixedPages } from '@joinery/shared/site/pages/copy/fixed-pages';

/** A fixed page goes by its name in the menus, and not by its address. */
export function nameOf({ table, row }: TableRow): string {
  const label =
    table === 'pages' && fixedPages.find(({ name }) => name === row['page_name'])?.label;
  if (!label) return recordName(table, row);
  return typeof label === 'string' ? label : i18n.t(label);
}
