// The one count of work that is only on this device. The status, the logout warning and the file of
// unsent work all use it. It uses `.then` and not `await`, for the reason given at `readFacts`.
import { count } from '@joinery/shared/text/count';
import { Dexie } from 'dexie';
import type { Store, UploadCard } from './database.ts';

export interface WorkCount {
  /** Saved changes that the server has not applied. */
  changes: number;
  /** Half-written forms. */
  forms: number;
  /** Photos in Bulk Upload that are not yet in a gallery. */
  photos: number;
}

/** A card whose file was unusable has only an error message, and no photo. */
export function holdsPhoto({ isUploaded, error, canRetry }: UploadCard): boolean {
  return !isUploaded && (error === undefined || canRetry === true);
}

export function countWork(store: Store): Promise<WorkCount> {
  return store.transaction('r', store.outbox, store.drafts, store.uploadCards, () =>
    Dexie.Promise.all([
      store.outbox.where('state').anyOf('waiting', 'parked').count(),
      store.drafts.count(),
      store.uploadCards.filter(holdsPhoto).count(),
    ]).then(([changes, forms, photos]) => ({ changes, forms, photos })),
  );
}

export function totalOf({ changes, forms, photos }: WorkCount): number {
  return changes + forms + photos;
}

/** For example, "2 changes and 1 half-written form". */
export function describeWork({ changes, forms, photos }: WorkCount): string {
  const parts = [
    changes > 0 && count(changes, 'change'),
    forms > 0 && count(forms, 'half-written form'),
    photos > 0 && `${count(photos, 'photo')} in Bulk Upload`,
  ];
  return new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false));
}
