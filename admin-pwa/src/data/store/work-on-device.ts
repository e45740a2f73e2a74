// The one count of work that is only on this device. The status, the logout warning and the file of
// unsent work all use it. It uses `.then` and not `await`, for the reason given at `readFacts`.
import { i18n } from '@joinery/shared/i18n/i18n';
import { Dexie } from 'dexie';
import { formatList } from '../../ui/formats.ts';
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
      // Dexie would count `anyOf` one entry at a time.
      store.outbox.where({ state: 'waiting' }).count(),
      store.outbox.where({ state: 'parked' }).count(),
      store.drafts.count(),
      store.uploadCards.filter(holdsPhoto).count(),
    ]).then(([waiting, parked, forms, photos]) => ({ changes: waiting + parked, forms, photos })),
  );
}

export function totalOf({ changes, forms, photos }: WorkCount): number {
  return changes + forms + photos;
}

/** For example, "2 changes and 1 half-written form". */
export function describeWork({ changes, forms, photos }: WorkCount): string {
  const parts = [
    changes > 0 && i18n.t('{count, plural, one {# change} other {# changes}}', { count: changes }),
    forms > 0 &&
      i18n.t('{count, plural, one {# half-written form} other {# half-written forms}}', {
        count: forms,
      }),
    photos > 0 &&
      i18n.t('{count, plural, one {# photo} other {# photos}} in Bulk Upload', { count: photos }),
  ];
  return formatList(parts.filter((part) => part !== false));
}
