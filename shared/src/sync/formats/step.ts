// One step from a stored format to the next, and how it applies to each thing that holds rows.
import type { Fields } from '../../content/rows.ts';
import type { Conflict, Operation } from '../protocol.ts';

export type Tables = Record<string, Fields[]>;

export interface Step {
  /** By table, each new column with the value that existing rows get. */
  addedColumns: Record<string, Fields>;
  /** Changes the values that are there, and adds none: it may be given only part of a row. */
  rewrite: (table: string, fields: Fields) => Fields;
}

interface Form {
  table: string;
  isNew: boolean;
  base: Fields;
  preset?: Fields | undefined;
  values: Fields;
}

export function upgradeRow({ addedColumns, rewrite }: Step, table: string, row: Fields): Fields {
  return rewrite(table, { ...addedColumns[table], ...row });
}

/** The base gets the new columns, because a delete compares only the columns that its base has. */
export function upgradeOperation(step: Step, operation: Operation): Operation {
  const { kind, table, base, values } = operation;
  return {
    ...operation,
    base: kind === 'create' ? step.rewrite(table, base) : upgradeRow(step, table, base),
    values: step.rewrite(table, values),
  };
}

export function upgradeForm<Draft extends Form>(step: Step, draft: Draft): Draft {
  const { table, isNew, base, preset, values } = draft;
  return {
    ...draft,
    base: isNew ? step.rewrite(table, base) : upgradeRow(step, table, base),
    ...(preset && { preset: step.rewrite(table, preset) }),
    values: step.rewrite(table, values),
  };
}

export function upgradeConflict(step: Step, conflict: Conflict): Conflict {
  const { table, field, theirs, last } = conflict;
  return {
    ...conflict,
    ...(field && { theirs: step.rewrite(table, { [field]: theirs })[field] }),
    ...(last && { last: upgradeRow(step, table, last) }),
  };
}
