// A saved translation records which English it was made from, in whichever row the form puts it.
import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { stillRight, withDigests } from '@joinery/shared/content/translation';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { FormDraft } from '../../data/store/database.ts';
import type { SeenRow } from '../../data/store/deletion.ts';
import type { FormResult } from '../../data/store/drafts.ts';
import { changedFields } from '../../data/store/operations.ts';
import type { Change } from '../../data/store/outbox.ts';
import { shownRow, type FormDescription } from '../description.ts';

/** The form's value for "Still right": an object that has a `confirmationKey` for each press. */
export const confirmations = 'stillRight';

export function confirmationKey(rowId: string, column: string): string {
  return `${rowId}:${column}`;
}

/** Adds the digests of the translations that were changed, and of those that were confirmed. */
export function withTranslations(
  description: FormDescription,
  draft: FormDraft,
  result: FormResult,
  confirmed: unknown,
): FormResult {
  const keys = Object.keys(asObject(confirmed)).map((key) => key.split(':'));

  function digested({ table, id, base }: SeenRow, values: Fields): Fields {
    const all = withDigests(table, base, values);
    for (const [rowId, column = ''] of keys)
      if (rowId === id)
        Object.assign(all, changedFields(base, stillRight(table, { ...base, ...all }, column)));
    return all;
  }
  const inOperation = (operation: Operation): Operation =>
    operation.kind === 'delete'
      ? operation
      : { ...operation, values: digested(operation, operation.values) };

  const { title, alongside = [] } = result;
  const written = new Set(alongside.flatMap(({ operations }) => operations.map(({ id }) => id)));
  const onlyConfirmed = (description.partsOf?.(shownRow(draft)) ?? [])
    .filter(({ id }) => !written.has(id) && keys.some(([rowId]) => rowId === id))
    .map((row): Change => ({ title, operations: [{ kind: 'update', ...row, values: {} }] }));
  return {
    ...result,
    values: digested(draft, result.values),
    alongside: [...alongside, ...onlyConfirmed].map((change) => ({
      ...change,
      operations: change.operations.map(inOperation),
    })),
  };
}
