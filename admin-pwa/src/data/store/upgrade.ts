import {
  upgradeConflict,
  upgradeForm,
  upgradeOperation,
  upgradeRow,
  type Step,
} from '@joinery/shared/sync/formats/step';
import type { Table, Transaction } from 'dexie';
import type { FormDraft, OutboxEntry, ServerRow } from './database.ts';
import { isSameValue } from './same-value.ts';

/** Writes only what differs, so that a device that is nearly full can still be upgraded. */
async function rewriteAll<Item>(table: Table<Item>, upgrade: (item: Item) => Item): Promise<void> {
  const stored = await table.toArray();
  await table.bulkPut(stored.map(upgrade).filter((item, at) => !isSameValue(item, stored[at])));
}

function upgradeEntry(step: Step, entry: OutboxEntry): OutboxEntry {
  const { problem } = entry;
  return {
    ...entry,
    operations: entry.operations.map((operation) => upgradeOperation(step, operation)),
    ...(problem?.status === 'conflict' && {
      problem: {
        ...problem,
        conflicts: problem.conflicts.map((one) => upgradeConflict(step, one)),
      },
    }),
  };
}

/**
 * Upgrades the outbox, the drafts and the cached server rows. The rows cannot wait for a pull,
 * since the device may be offline and new edits are based on them.
 */
export async function upgradeDevice(step: Step, upgrade: Transaction): Promise<void> {
  await rewriteAll(upgrade.table<OutboxEntry>('outbox'), (entry) => upgradeEntry(step, entry));
  await rewriteAll(upgrade.table<FormDraft>('drafts'), (draft) => ({
    ...upgradeForm(step, draft),
    earlier: draft.earlier?.map((other) => upgradeForm(step, other)),
  }));
  await rewriteAll(upgrade.table<ServerRow>('rows'), (row) => ({
    ...row,
    data: upgradeRow(step, row.table, row.data),
  }));
}
