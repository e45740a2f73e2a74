// The pages that can offer a download. Each is known by a key, "column:value", which says how a row of
// `downloads` names it.
import type { Fields } from '@joinery/shared/content/rows';
import { firstText } from '@joinery/shared/text/stored-text';

export const placeColumns = ['product_id', 'service_id', 'page_id', 'trade'] as const;

export function placeKey(column: (typeof placeColumns)[number], value: string): string {
  return `${column}:${value}`;
}

/** Empty for a download that is on no page. */
export function placeOf(download: Fields): string {
  const column = placeColumns.find((name) => firstText(download[name]));
  return column ? placeKey(column, String(download[column])) : '';
}

export function placeValues(key: string): Fields {
  const [chosen, value] = key.split(':');
  return Object.fromEntries(placeColumns.map((column) => [column, column === chosen ? value : '']));
}
