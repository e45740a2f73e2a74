import { i18n } from '@joinery/shared/i18n/i18n';
import { splitStoragePath, storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Fields } from '@joinery/shared/content/rows';
import { enquiriesTable as table, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { v7 as newId } from 'uuid';
import type { Store } from '../../data/store/database.ts';
import type { FormResult } from '../../data/store/drafts.ts';
import { queueChanges, type Change } from '../../data/store/outbox.ts';
import { serverNow } from '../../data/store/server-time.ts';
import type { Saving } from '../../editor/description.ts';
import { showFailure } from '../../ui/show-failure.ts';

export const saveFailed = i18n.t('Error saving enquiry');

/** Leaves out the visitor's name, because unsent changes stay on the device after logging out. */
export function titleOf({ reference }: Pick<Enquiry, 'reference'>): string {
  return i18n.t('Enquiry {reference}', { reference });
}

/** Saves at once, apart from the form. */
export function changeNow(store: Store, enquiry: Enquiry, values: Partial<Enquiry>): void {
  const operation = { kind: 'update', table, id: enquiry.id, base: enquiry, values } as const;
  queueChanges(store, [{ title: titleOf(enquiry), operations: [operation] }]).catch(
    (error: unknown) => showFailure(saveFailed, error),
  );
}

/** Each is a change of its own, so that words wait neither for a photo nor behind a conflict. */
function notesOf({ draft, all }: Saving, title: string, author: string): Change[] {
  const shared = { enquiry_id: draft.id, added_by: author, created_at: serverNow() };
  const parts: Fields[] = [
    ...(all['new_note'] ? [{ body: all['new_note'] }] : []),
    ...storagePathsIn(all['new_photos']).map((path) => ({ file_key: splitStoragePath(path).key })),
  ];
  return parts.map((part) => ({
    title,
    operations: [
      {
        kind: 'create',
        table: 'enquiry_notes',
        id: newId(),
        base: {},
        values: { ...shared, ...part },
      },
    ],
  }));
}

/** As the database makes one, but here, so that it can be read out during the call. */
function referenceFor(id: string): string {
  return `Q-${id.slice(-8).replaceAll('0', 'x').replaceAll('1', 'y').toUpperCase()}`;
}

/** What saving the form writes. `enquiry` is undefined for one that is being added. */
export function savedEnquiry(
  saving: Saving,
  enquiry: Enquiry | undefined,
  author: string,
): Partial<FormResult> {
  const reference = enquiry?.reference ?? referenceFor(saving.draft.id);
  const title = titleOf({ reference });
  const alongside = notesOf(saving, title, author);
  const { values } = saving;
  const now = serverNow();
  if (!enquiry) {
    const taken = { reference, status: 'new', is_read: true, submitted_at: now };
    return { title, alongside, values: { ...values, ...taken } };
  }
  const isFirstReply =
    !enquiry.replied_at &&
    enquiry.status === 'new' &&
    ['contacted', 'quoted', 'won', 'lost'].includes(String(values['status']));
  return { title, alongside, values: { ...values, ...(isFirstReply && { replied_at: now }) } };
}
