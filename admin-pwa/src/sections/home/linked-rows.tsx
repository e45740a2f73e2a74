// Tiles and cards are listed and edited as the home page shows them, and stored without the values
// that they take from their category or post.
import { followedValues, withoutCopies, withSubjects } from '@joinery/shared/content/follow';
import { parentLink } from '@joinery/shared/content/links';
import { byServiceOrder, byTileOrder } from '@joinery/shared/content/order';
import { recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import type { TableName } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { pick } from 'es-toolkit';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import type { Collection, ListedRow, Saving } from '../../editor/description.ts';
import type { Option } from '../../editor/fields/choice.tsx';
import type { Field } from '../../editor/fields/field.ts';

type Table = 'home_products' | 'home_blog_cards' | 'home_services';

/** The choices of a tile's or card's link. Choosing one fills in the form. */
export function subjectOptions(
  table: Table,
  subjects: ListedRow[] | undefined,
): Option[] | undefined {
  return subjects?.map((subject) => ({
    value: subject.id,
    label: recordName(linkOf(table).to, subject),
    fills: followedValues(table, subject),
  }));
}

function linkOf(table: Table): { to: TableName; column: string } {
  const link = parentLink(table);
  if (!link) throw new TypeError(`${table} has no parent`);
  return link;
}

function storedValues(table: Table, subjects: Fields[], { all, values }: Saving): Fields {
  const { column } = linkOf(table);
  const subject = subjects.find(({ id }) => id === all[column]);
  // Once the link changes, the values that came from the former subject must be written too.
  const followed = column in values ? pick(all, Object.keys(followedValues(table, {}))) : {};
  const written = { ...values, ...followed };
  return subject ? withoutCopies(table, written, subject) : written;
}

/**
 * Two stored rows of one subject both show its slug, and that must not stop either being saved.
 * Adding a second is refused at the choice of subject, since no other slug would help.
 */
function sharingSlugs(table: Table, field: Field): Field {
  const { settle } = field;
  const { column } = linkOf(table);
  if (!settle) return field;
  return {
    ...field,
    settle(values, otherRows, isAdding) {
      const isRival = (row: Fields): boolean => !row[column] || row[column] !== values[column];
      if (isAdding && !otherRows.every(isRival))
        return { name: column, error: i18n.t('This is already on the home page. Choose another.') };
      return settle(values, otherRows.filter(isRival), isAdding);
    },
  };
}

interface LinkedRowsProps {
  table: Table;
  collection: Collection;
  /** Undefined while they are being read. */
  subjects: Fields[] | undefined;
}

export function LinkedRows({ table, collection, subjects }: LinkedRowsProps): ReactNode {
  const stored = useRows(table);
  const linked = useMemo(
    (): Collection => ({
      ...collection,
      fields: collection.fields.map((field) => sharingSlugs(table, field)),
      adjust: (saving) => ({ values: storedValues(table, subjects ?? [], saving) }),
    }),
    [collection, table, subjects],
  );
  const rows =
    subjects &&
    stored?.flatMap((row) => {
      const [shown] = withSubjects(table, [row], subjects);
      return shown ? { ...shown, stored: row } : [];
    });
  const order = table === 'home_services' ? byServiceOrder : byTileOrder;
  return <CollectionScreen collection={linked} rows={rows?.toSorted(order)} />;
}
