import { derivedId } from '@joinery/shared/content/derived-id';
import { escapeMarkup } from '@joinery/shared/html/escape';
import { detailsTables, type Subject, type Suggestion } from '@joinery/shared/review/suggestions';
import type { Operation } from '@joinery/shared/sync/protocol';
import { firstText, lines } from '@joinery/shared/text/stored-text';
import type { Store } from '../../data/store/database.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { queueChanges } from '../../data/store/outbox.ts';

/**
 * The operation that writes the text to the row that the site reads it from. Its base is the text
 * that was shown beside the suggestion.
 */
export function writing(
  { subject_id: id, field }: Suggestion,
  { table, row, details }: Subject,
  text: string,
): Operation {
  const isDescription = field === 'description';
  const values = {
    [field]: isDescription
      ? lines(text)
          .map((line) => `<p>${escapeMarkup(line)}</p>`)
          .join('')
      : text,
  };
  if (table === 'blogs' || !(isDescription || firstText(details?.[field])))
    return { kind: 'update', table, id, base: row, values };
  return details
    ? {
        kind: 'update',
        table: detailsTables[table],
        id: String(details['id']),
        base: details,
        values,
      }
    : createOperation(detailsTables[table], derivedId(detailsTables[table], id), {
        ...values,
        category_id: id,
      });
}

/** Accepts the suggestion with the operation that writes it, or rejects it if there is none. */
export function decide(
  store: Store,
  { id }: Suggestion,
  title: string,
  write?: Operation,
): Promise<void> {
  const table = 'content_suggestions';
  const status = write ? 'accepted' : 'rejected';
  const operations: Operation[] = [
    ...(write ? [write] : []),
    { kind: 'update', table, id, base: { status: 'pending' }, values: { status } },
  ];
  return store.transaction('rw', store.outbox, store.drafts, async () => {
    await queueChanges(
      store,
      operations.map((operation) => ({ title, operations: [operation] })),
    );
    await store.drafts.delete([table, id]);
  });
}
