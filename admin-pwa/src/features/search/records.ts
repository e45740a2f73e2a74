// A record is one result together with its parts: a product with its details, photos and tile.
import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { linksTo, ownerOf, parentOf, partOf } from '@joinery/shared/content/links';
import { recordKinds, recordName, shownColumn } from '@joinery/shared/content/record-name';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { groupBy, memoize, partition } from 'es-toolkit';
import { formAddress } from '../../editor/form-address.ts';
import { linesOf, type FieldAddress } from './lines.ts';
import { ranks, type TableRow, type UnreadThing } from './thing.ts';

const rankOf = memoize((table: TableName): number => {
  const { address, audience } = typeOf(table);
  if (linksTo(table).some(({ from }) => partOf(from) === 'details')) return ranks.catalogue;
  if (address) return ranks.withOwnPage;
  return audience === 'admins' ? ranks.enquiry : ranks.other;
});

function addressIn({ table, row }: TableRow): FieldAddress {
  const { audience, fields } = typeOf(table);
  const owner = ownerOf(table, row);
  if (owner && partOf(table) === 'gallery')
    return (field, passage) => formAddress({ ...owner, field: `${row.id}.${field}`, passage });
  if (table === 'enquiry_notes')
    return () => formAddress({ table: enquiriesTable, id: String(row['enquiry_id']) });
  const place = { table, id: row.id, categoryId: owner?.id };
  // The browser's history outlasts a logout, so a customer's words stay out of the address.
  return (field, passage) =>
    audience === 'admins'
      ? formAddress({ ...place, field: fields[field]?.label && field })
      : formAddress({ ...place, field, passage });
}

function recordOf(record: TableRow, parts: TableRow[]): UnreadThing {
  const { table, row } = record;
  const { title = '' } = typeOf(table);
  const [details, others] = partition(parts, (part) => partOf(part.table) === 'details');
  const untitled = { table, row: { ...row, [shownColumn(row, title)]: null } };
  return {
    id: row.id,
    rank: rankOf(table),
    madeFrom: [record, parts],
    read: () => ({
      title: recordName(table, row),
      kind: recordKinds[table],
      isDraft: row['is_draft'] === true,
      address: addressIn(record)(title),
      texts: [...details, untitled, ...others].flatMap((one) =>
        linesOf(one.table, one.row, addressIn(one)),
      ),
    }),
  };
}

/** A menu item that goes by its page's name has none, and would be listed only as "Menu item". */
function hasWords({ table, row }: TableRow): boolean {
  return recordName(table, row) !== recordKinds[table] || linesOf(table, row, () => '').length > 0;
}

export function recordsIn(rows: TableRow[]): UnreadThing[] {
  const { '': records = [], ...parts } = groupBy(rows, ({ table, row }) =>
    table === 'enquiry_notes' ? String(row['enquiry_id']) : (parentOf(table, row)?.id ?? ''),
  );
  return records.filter(hasWords).map((record) => recordOf(record, parts[record.row.id] ?? []));
}
