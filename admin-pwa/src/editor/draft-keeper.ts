// Stores one open form's typing on the device as a draft. The form may delete its own draft. It may
// also delete the draft that it opened from, unless the tab that wrote that one still has it open.
import type { Fields } from '@joinery/shared/content/rows';
import { v7 as newId } from 'uuid';
import type { FormDraft, Store } from '../data/store/database.ts';
import { saveForm, type FormResult } from '../data/store/drafts.ts';
import { dropDrafts, keepDraft, readDrafts } from '../data/store/kept-drafts.ts';
import { changedFields } from '../data/store/operations.ts';
import type { RowKey } from '../data/store/rows.ts';
import { isSameValue } from '../data/store/same-value.ts';
import { isMarked, whileMarked } from '../data/store/tab-marks.ts';

/** In `sessionStorage`, which belongs to one tab and outlasts a reload. */
const lastWriterKey = 'last-draft-writer';

/** What this tab was typing into the row's form, or else the newest draft of it. */
export async function draftToOpen(store: Store, row: RowKey): Promise<FormDraft | undefined> {
  const drafts = await readDrafts(store, row);
  const lastWriter = sessionStorage.getItem(lastWriterKey);
  return drafts.find(({ writer }) => writer === lastWriter) ?? drafts[0];
}

interface DraftKeeper {
  /** Tells other tabs that the form is open, until the returned function is called. */
  open: () => () => void;
  /** With nothing typed, no draft is kept. */
  keep: (typed: Fields) => Promise<void>;
  save: (typed: Fields, result: FormResult) => Promise<void>;
  /** False if the draft that the form opened from stays, because another tab has it open. */
  discard: () => Promise<boolean>;
}

export function draftKeeper(store: Store, opened: FormDraft): DraftKeeper {
  const writer = newId();
  let isOpenElsewhere = opened.writer !== undefined;
  let closed = Promise.resolve();

  /** A draft that no tab has open becomes this form's, and other tabs then leave it alone. */
  async function takeOverIfLeft(): Promise<void> {
    if (!isOpenElsewhere || opened.writer === undefined || (await isMarked(opened.writer))) return;
    isOpenElsewhere = false;
    void whileMarked(opened.writer, () => closed);
  }
  const isOurs = (kept: FormDraft): boolean =>
    kept.writer === writer ||
    (!isOpenElsewhere && kept.writer === opened.writer && isSameValue(kept.values, opened.values));

  return {
    open() {
      let close: () => void;
      closed = new Promise<void>((resolve) => (close = resolve));
      void whileMarked(writer, () => closed);
      void takeOverIfLeft();
      return () => close();
    },
    async keep(values) {
      void takeOverIfLeft();
      if (Object.keys(values).length === 0) return dropDrafts(store, opened, isOurs);
      sessionStorage.setItem(lastWriterKey, writer);
      await keepDraft(store, { ...opened, values, writer }, isOurs);
    },
    async save(typed, result) {
      await takeOverIfLeft();
      // Another tab's draft is deleted too, if this save includes every value in it.
      const isSaved = ({ values }: FormDraft): boolean =>
        Object.keys(changedFields(typed, values)).length === 0;
      await saveForm(store, opened, result, (kept) => isOurs(kept) || isSaved(kept));
    },
    async discard() {
      await takeOverIfLeft();
      await dropDrafts(store, opened, isOurs);
      return !isOpenElsewhere;
    },
  };
}
