// Approving held photos, or sending them to Trash.
import { i18n } from '@joinery/shared/i18n/i18n';
import { queueBatch, undoBatch } from '../../data/store/batch.ts';
import type { Store } from '../../data/store/database.ts';
import type { Change } from '../../data/store/outbox.ts';
import type { TableRow } from '../../data/store/use-awaiting.ts';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';

export interface HeldPhoto extends TableRow {
  galleryId: string;
  gallery: string;
}

export type Verdict = 'approve' | 'reject';

function changeOf({ table, row: base, gallery }: HeldPhoto, verdict: Verdict): Change {
  const key = { table, id: base.id, base };
  return {
    title: i18n.t('Photo of {name}', { name: gallery }),
    operations: [
      verdict === 'approve'
        ? { ...key, kind: 'update', values: { is_draft: false } }
        : { ...key, kind: 'delete', values: {} },
    ],
  };
}

export function decidePhotos(store: Store, photos: HeldPhoto[], verdict: Verdict): void {
  const changes = photos.map((photo) => changeOf(photo, verdict));
  const count = photos.length;
  const message =
    verdict === 'approve'
      ? i18n.t('{count, plural, one {# photo was} other {# photos were}} approved', { count })
      : i18n.t('{count, plural, one {# photo was} other {# photos were}} moved to Trash', {
          count,
        });
  queueBatch(store, changes).then(
    () => offerUndo(message, () => undoBatch(store, changes)),
    (error: unknown) => showFailure(i18n.t('That was not saved'), error),
  );
}
