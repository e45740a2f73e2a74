// Converts a row to a form's values, and a form's values to the columns to write.
import { aliases, withAliases } from '@joinery/shared/content/aliases';
import { typeOf } from '@joinery/shared/content/content-types';
import { forms } from '@joinery/shared/content/forms';
import type { Fields } from '@joinery/shared/content/rows';
import { pick, pickBy } from 'es-toolkit';
import { z } from 'zod';
import type { FormDraft } from '../data/store/database.ts';
import type { FormResult } from '../data/store/drafts.ts';
import { changedFields } from '../data/store/operations.ts';
import { isSameValue } from '../data/store/same-value.ts';
import { shownRow, titleOf, type FormDescription } from './description.ts';
import { asText } from './fields/field.ts';

export function formValues({ table, fields }: FormDescription, row: Fields): Fields {
  const shown = withAliases(table, row);
  const entries = fields.flatMap(({ columns, initial = asText }) =>
    columns.map((column) => [column, initial(shown[column], row)]),
  );
  return Object.fromEntries(entries);
}

/**
 * The table's form schema, except that it accepts the row's stored slug. A slug such as `oak_doors`
 * breaks the rules for new ones, but it is a published address and may stay.
 */
export function schemaOf({ table }: FormDescription, draft: FormDraft): z.ZodType<Fields, Fields> {
  const schema = forms[table];
  const row = shownRow({ ...draft, values: {} });
  const lenient = Object.entries(schema.shape).flatMap(([column, field]) => {
    const stored = asText(row[column]);
    const fault =
      typeOf(table).fields[column]?.kind === 'slug' &&
      stored !== '' &&
      field.safeParse(stored).error?.issues[0];
    return fault ? [[column, field.or(z.literal(stored, fault.message))] as const] : [];
  });
  return lenient.length > 0 ? schema.extend(Object.fromEntries(lenient)) : schema;
}

/** The form's values that differ from those it would show with nothing typed. */
export function typedValues(
  description: FormDescription,
  draft: FormDraft,
  current: Fields,
): Fields {
  const row = shownRow({ ...draft, values: {} });
  const untouched = formValues(description, row);
  // "Edit as JSON" turns an object into text. That is no edit if it parses to the same object.
  const reread = formValues(description, { ...row, ...current });
  return pickBy(
    changedFields(untouched, current),
    (value, name) =>
      typeof value === typeof untouched[name] || !isSameValue(reread[name], untouched[name]),
  );
}

/**
 * Only what the person touched is written to an existing row. The schema also normalises the other
 * fields, but writing those would overwrite anyone else's edits since the form opened.
 */
export function resultOf(
  description: FormDescription,
  draft: FormDraft,
  { all, touchedColumns }: { all: Fields; touchedColumns: string[] },
): FormResult {
  const touched = pick(all, touchedColumns);
  const clearedAliases = touchedColumns.flatMap(
    (column) => aliases[description.table][column] ?? [],
  );
  const update = {
    ...touched,
    ...Object.fromEntries(clearedAliases.map((alias) => [alias, null])),
  };
  const values = draft.isNew ? all : update;
  return {
    title: titleOf(description, { ...shownRow(draft), ...all }),
    values,
    ...description.adjust?.({ draft, all, touched, values }),
  };
}
