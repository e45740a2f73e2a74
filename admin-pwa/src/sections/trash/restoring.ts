// A restore is queued like any other change, so the server may reject it later.
import { i18n } from '@joinery/shared/i18n/i18n';
import { notifications } from '@mantine/notifications';
import { liveQuery } from 'dexie';
import type { OutboxEntry, Store } from '../../data/store/database.ts';
import { questionsOf, type Question } from '../../data/store/questions.ts';
import { readRow, type RowKey } from '../../data/store/rows.ts';
import { explainRefusal } from '../../features/attention/explain-refusal.ts';

function restores({ operations }: OutboxEntry, id: string): boolean {
  return operations.some((operation) => operation.kind === 'restore' && operation.id === id);
}

/** The question under Needs attention that blocks this row's restore, if there is one. */
export function refusalOf(questions: Question[], id: string): Question | undefined {
  return questions.find(({ held }) => held.some((entry) => restores(entry, id)));
}

export function reasonFor({ entry }: Question): string {
  const reason = explainRefusal(entry) ?? i18n.t('Something that it depends on has changed.');
  return i18n.t('{reason} Tap the status at the top to settle it.', { reason });
}

/** Says that a queued restore is under way, and then how it ended, on whichever screen is open. */
export function announceRestore(store: Store, { table, id }: RowKey, name: string): void {
  const toast = notifications.show({
    message: i18n.t('“{name}” will be restored as soon as this device has synced', { name }),
  });
  const watching = liveQuery(() => store.outbox.toArray()).subscribe((outbox) => {
    const refusal = refusalOf(questionsOf(outbox), id);
    if (!refusal && outbox.some((entry) => entry.state === 'waiting' && restores(entry, id)))
      return;
    watching.unsubscribe();
    notifications.hide(toast);
    if (refusal)
      notifications.show({
        id: `${id}-refused`,
        color: 'red',
        message: i18n.t('“{name}” was not restored. {reason}', {
          name,
          reason: reasonFor(refusal),
        }),
      });
    // Check that the row is back: a restore discarded in another tab also leaves the outbox.
    else
      void readRow(store, table, id).then(
        (row) =>
          row &&
          notifications.show({
            id: `${id}-restored`,
            message: i18n.t('“{name}” was restored', { name }),
          }),
      );
  });
}
