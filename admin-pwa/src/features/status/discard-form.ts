import { i18n } from '@joinery/shared/i18n/i18n';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { dropDrafts } from '../../data/store/kept-drafts.ts';
import { isMarked } from '../../data/store/tab-marks.ts';
import { freePhotosIn } from '../../editor/photos/free-photos.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { showFailure } from '../../ui/show-failure.ts';

/** Refuses if the form is open: it would still show the typing, and could save a deleted photo. */
async function discard(store: Store, draft: FormDraft): Promise<void> {
  if (draft.writer !== undefined && (await isMarked(draft.writer)))
    throw new Error(i18n.t('Its form is still open, here or in another tab. Cancel it there.'));
  await dropDrafts(store, draft, ({ writer }) => writer === draft.writer);
  await freePhotosIn(store, draft);
}

export function askToDiscardForm(store: Store, draft: FormDraft, name: string): void {
  confirmAction({
    title: i18n.t('Discard changes'),
    question: i18n.t('Discard what you typed in “{name}” and have not saved?', { name }),
    action: i18n.t('Discard'),
    onConfirm: () =>
      void discard(store, draft).catch((error: unknown) =>
        showFailure(i18n.t('It was not discarded'), error),
      ),
  });
}
