// Two tabs can type into the same row's form, and each keeps its own draft. The table has one
// record for each row: that is the draft written last, and its `earlier` holds the other tabs'
// drafts.
import { Dexie } from 'dexie';
import type { FormDraft, Store } from './database.ts';
import { withoutVisitor } from './erasure.ts';
import type { RowKey } from './rows.ts';

export type DraftTest = (kept: FormDraft) => boolean;

function unpack(stored: FormDraft | undefined): FormDraft[] {
  if (!stored) return [];
  const { earlier = [], ...latest } = stored;
  return [latest, ...earlier];
}

/** Newest first. */
export function readDrafts(store: Store, { table, id }: RowKey): Promise<FormDraft[]> {
  return store.drafts.get([table, id]).then(unpack);
}

export function keepDraft(store: Store, form: FormDraft, isReplaced: DraftTest): Promise<void> {
  const draft = { ...form, base: withoutVisitor(form.table, form.base, form.values) };
  return store.transaction('rw', store.drafts, async () => {
    // The write does not wait for the read, since the page may be about to close.
    const [before] = await Dexie.Promise.all([readDrafts(store, draft), store.drafts.put(draft)]);
    const earlier = before.filter((kept) => !isReplaced(kept));
    if (earlier.length > 0) await store.drafts.put({ ...draft, earlier });
  });
}

export function dropDrafts(store: Store, row: RowKey, isDropped: DraftTest): Promise<void> {
  return store.transaction('rw', store.drafts, async () => {
    const [latest, ...earlier] = (await readDrafts(store, row)).filter((kept) => !isDropped(kept));
    if (latest) await store.drafts.put({ ...latest, earlier });
    else await store.drafts.delete([row.table, row.id]);
  });
}
