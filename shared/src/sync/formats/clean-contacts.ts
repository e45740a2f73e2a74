import type { Fields } from '../../content/rows.ts';
import { withoutHidden } from '../../text/typed-text.ts';

const columns = new Set(['email', 'phone', 'primary_phone', 'secondary_phone', 'whatsapp_phone']);

/** Takes hidden characters out of a row's email address and phone numbers, unless that empties one. */
export function cleanContacts(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([column, value]) => [
      column,
      (columns.has(column) && typeof value === 'string' && withoutHidden(value)) || value,
    ]),
  );
}
