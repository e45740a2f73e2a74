// A linked tile or card shows its subject's present values wherever it has none of its own.
import { mapValues, pickBy } from 'es-toolkit';
import { firstText } from '../text/stored-text.ts';
import { withAliases } from './aliases.ts';
import { byIdentity } from './by-identity.ts';
import { arabicColumn, columnsOf, type TableName } from './content-types.ts';
import { parentLink, parentOf } from './links.ts';
import type { Fields } from './rows.ts';

/** What a row of this table would show of a subject, by the row's own column names. */
export function followedValues(table: TableName, subject: Fields): Fields {
  const shown = withAliases(parentLink(table)?.to ?? table, subject);
  return Object.fromEntries(
    columnsOf(table).flatMap(({ column, follows }) => (follows ? [[column, shown[follows]]] : [])),
  );
}

/** A row with its null columns filled from its subject. Its own picture keeps its own description. */
const following = byIdentity(
  <Shown extends Fields>(stored: Shown, table: TableName, subject: Fields | undefined): Shown => {
    const row = withAliases(table, stored);
    if (!subject) return row;
    const followed = followedValues(table, subject);
    const isOwn = (column: string): boolean => (row[column] ?? null) !== null;
    const ownAlts = columnsOf(table, 'picture')
      .filter(({ column }) => firstText(row[column]) && row[column] !== followed[column])
      .map(({ alt }) => alt);
    const taken = pickBy(followed, (_value, column) => !isOwn(column) && !ownAlts.includes(column));
    // The subject's Arabic translates the subject's words, so it does not stand in for other words.
    for (const { column, follows, translated } of columnsOf(table)) {
      const isSame = column in taken || (isOwn(column) && row[column] === followed[column]);
      if (translated && follows && isSame && !isOwn(arabicColumn(column)))
        taken[arabicColumn(column)] = subject[arabicColumn(follows)] ?? null;
    }
    return { ...row, ...taken };
  },
);

/**
 * The rows as they are shown. One whose subject is missing is left out: on a device, the subject's
 * deletion may not have been sent yet.
 */
export function withSubjects<Shown extends Fields>(
  table: TableName,
  rows: Shown[],
  subjects: Fields[],
): Shown[] {
  const byId = new Map(subjects.map((subject) => [subject['id'], subject]));
  return rows.flatMap((row) => {
    const id = parentOf(table, row)?.id;
    const subject = byId.get(id);
    return id !== undefined && !subject ? [] : [following(row, table, subject)];
  });
}

/** The values to store. One that only repeats the subject's is null, so that it follows. */
export function withoutCopies(table: TableName, values: Fields, subject: Fields): Fields {
  const followed = followedValues(table, subject);
  return mapValues(values, (value, column) =>
    column in followed && firstText(value) === firstText(followed[column]) ? null : value,
  );
}
