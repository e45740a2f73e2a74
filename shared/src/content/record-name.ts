// The owner's words for any row or field, outside the section that edits it.
import { i18n, languageOf, type Message } from '../i18n/i18n.ts';
import { readableAddress } from '../routes/readable-address.ts';
import { firstText } from '../text/stored-text.ts';
import { arabicColumn, columnsOf, forEachTable, typeOf, type TableName } from './content-types.ts';
import type { Fields } from './rows.ts';

export const recordKinds: Record<TableName, string> = forEachTable((table) =>
  i18n.t(typeOf(table).name),
);

const pictures = forEachTable((table) => columnsOf(table, 'picture'));

/** The column to show for this English one: in the Arabic admin, its Arabic, if that has words. */
export function shownColumn(row: Fields, column: string, language = languageOf(i18n)): string {
  const arabic = arabicColumn(column);
  return language === 'ar' && firstText(row[arabic]) ? arabic : column;
}

/** For showing only, since it follows the admin's language. */
export function shownText(row: Fields, column: string): string {
  return firstText(row[shownColumn(row, column)]) ?? '';
}

/**
 * A row with no title goes by its picture's description, and failing that by its kind. Ask for
 * English where the name goes into anything that is stored or matched.
 */
export function recordName(table: TableName, row: Fields, language = languageOf(i18n)): string {
  // An added page has a name as well as the address that it is otherwise known by.
  const columns = [table === 'pages' && 'title', typeOf(table).title, pictures[table][0]?.alt];
  // A menu item with no words of its own may have an address.
  if (table === 'menu_items') columns.push('link');
  const texts = columns.map((column) => column && row[shownColumn(row, column, language)]);
  const name = firstText(...texts) ?? recordKinds[table];
  return table === 'redirects' ? readableAddress(name) : name;
}

export function recordPicture(table: TableName, row: Fields): string | undefined {
  return firstText(...pictures[table].map(({ column }) => row[column]));
}

/** A form's label as it is written in a sentence: "URL Slug" becomes "URL slug". */
export function inSentence(label: Message): string {
  return i18n.t(label).replace(/(?<= )[A-Z](?=[a-z])/g, (capital) => capital.toLowerCase());
}
