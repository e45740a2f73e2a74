// Lets one form edit its own row and one row of a second table: a category and its details, or the
// site's settings and its contact information.
//
//   const contact = secondRow('contact_info', ['phone', 'email']);
//   const description = withSecondRow(contact, {
//     table: 'site_settings',
//     screen: 'business',
//     wording,
//     fields: [inputFor('site_settings', 'company_name'), inputFor('contact_info', 'phone'), ...],
//   });
//
// For a form on the page, `singleFormScreen(description, saveLabel, contact)` is the whole screen.
// A list adds the second row to each of its own: `{ ...row, ...details.listed(itsDetails) }`.
//
// - The form's values share one set of names. A column named here is the second row's, with its Arabic,
//   even if the form's own table has one of the same name.
// - Only the columns in `fields` are checked and saved, so a form may leave some out.
// - For a field that is no column, give the description a `schema`, list its value with the row, and
//   write it in `adjust`.
// - `screen` is the form's address under /admin. A half-written form always reopens there.
// - A parked change is one row's, and reopens in that table's own section. So a column that is edited
//   here needs an input there too, which a `label` in its definition gives it.
import { withAliases } from '@joinery/shared/content/aliases';
import { arabicColumn, hasColumn, type EditedTable } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { forms } from '@joinery/shared/content/forms';
import { parentLink } from '@joinery/shared/content/links';
import { recordKinds } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Operation } from '@joinery/shared/sync/protocol';
import { omit, pick } from 'es-toolkit';
import type { FormDraft } from '../data/store/database.ts';
import type { SeenRow } from '../data/store/deletion.ts';
import { createOperation } from '../data/store/drafts.ts';
import { changedFields } from '../data/store/operations.ts';
import { shownRow, titleOf, type FormDescription, type Saving } from './description.ts';
import { asText } from './fields/field.ts';
import { clearingAliases } from './form-values.ts';

export interface SecondRow {
  table: EditedTable;
  columns: string[];
  /** What to add to the form's own row. It becomes the draft's `preset`, and so never changes. */
  listed: (stored: Fields | undefined) => Fields;
  /** The second row as it was when `row` was listed. */
  storedIn: (row: Fields | undefined) => SeenRow | undefined;
}

/** The table must have a derived id: either it has only one row, or one for each parent. */
export function secondRow(table: EditedTable, english: string[]): SecondRow {
  const columns = [
    ...english,
    ...english.map(arabicColumn).filter((name) => hasColumn(table, name)),
  ];
  return {
    table,
    columns,
    listed(stored) {
      const shown = withAliases(table, stored ?? {});
      const values = columns.map((column) => [column, shown[column] ?? null]);
      return { ...Object.fromEntries(values), [table]: stored ?? null };
    },
    storedIn(row) {
      const base = asObject(row?.[table]);
      return base['id'] === undefined ? undefined : { table, id: asText(base['id']), base };
    },
  };
}

/** A missing row is created once it has something to hold, and with only that. */
function operationsOn(second: SecondRow, draft: FormDraft, touched: Fields): Operation[] {
  const { table } = second;
  const stored = second.storedIn(draft.preset);
  if (stored) {
    const values = changedFields(stored.base, clearingAliases(table, touched));
    return Object.keys(values).length > 0 ? [{ kind: 'update', ...stored, values }] : [];
  }
  if (Object.values(touched).every((value) => value === null)) return [];
  const link = parentLink(table)?.column;
  return [
    link === undefined
      ? createOperation(table, derivedId(table), touched)
      : createOperation(table, derivedId(table, draft.id), { ...touched, [link]: draft.id }),
  ];
}

/**
 * The second row is a change of its own, so that a conflict in one row does not hold up the other.
 * `share` gives what is written to it, where that is more than its touched columns.
 */
export function withSecondRow<Description extends FormDescription>(
  second: SecondRow,
  description: Description,
  share = ({ touched }: Saving): Fields => pick(touched, second.columns),
): Description {
  const { table, columns } = second;
  return {
    ...description,
    schema: { ...pick(forms[table].shape, columns), ...description.schema },
    secondRowIn: second.storedIn,
    partsOf: (row: Fields) => [second.storedIn(row) ?? [], description.partsOf?.(row) ?? []].flat(),
    adjust(saving: Saving) {
      const { draft, all } = saving;
      const { values = saving.values, alongside = [], ...own } = description.adjust?.(saving) ?? {};
      const kind = recordKinds[table];
      const name = titleOf(description, { ...shownRow(draft), ...all });
      const title = parentLink(table) ? i18n.t('{kind}: {name}', { kind, name }) : kind;
      const changes = operationsOn(second, draft, share(saving)).map((operation) => ({
        title,
        operations: [operation],
      }));
      return { ...own, values: omit(values, columns), alongside: [...changes, ...alongside] };
    },
  };
}
