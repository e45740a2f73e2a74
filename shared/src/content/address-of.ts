import { movedQuotationPage, paths, type Path } from '../routes/paths.ts';
import { firstText } from '../text/stored-text.ts';
import { typeOf, type TableName } from './content-types.ts';
import { links, parentLink, parentOf } from './links.ts';
import type { Fields } from './rows.ts';
import { asObject } from './stored-json.ts';

/**
 * An address that reaches the page where a row is shown, at most by one redirect. A project or a
 * page cannot be reached by its id, so a row that belongs to one should carry it as `parent`.
 */
export function addressOf(table: TableName, row: Fields): Path {
  const { address, shownAt, fields, title = '' } = typeOf(table);
  if (shownAt) return shownAt;
  if (address) {
    // Where a row may lack a slug, its id stands in.
    const id = fields[address.slug]?.required === true ? undefined : row['id'];
    return `${address.prefix}${firstText(row[address.slug], id) ?? ''}`;
  }
  // A download is on the page of whichever row or trade it names. An added page's name is not in
  // the row, so a caller that knows it adds `page_name`.
  if (table === 'downloads') {
    const owner = links[table].find(({ column, to }) => row[column] && typeOf(to).address);
    return owner
      ? addressOf(owner.to, { id: row[owner.column] })
      : addressOf('pages', { page_name: row['trade'] ?? row['page_name'] });
  }
  const link = parentLink(table);
  if (link) return addressOf(link.to, { id: parentOf(table, row)?.id, ...asObject(row['parent']) });

  // The other types hold their address in their title: a redirect, a page, or a piece of its copy.
  const name = firstText(row[title]) ?? 'home';
  if (table === 'redirects') return `/${name.slice(1)}`;
  if (`/${name}` === paths.quotation) return movedQuotationPage;
  return name === 'home' ? '/' : `/${encodeURIComponent(name)}`;
}
