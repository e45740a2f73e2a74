import { mayRead } from '@joinery/shared/content/roles';
import {
  attachmentsBucket,
  attachmentsOf,
  enquiriesTable,
} from '@joinery/shared/sales/enquiries/enquiry';
import { isOpen } from '@joinery/shared/sales/enquiries/follow-up';
import { isOutOfSpace } from '../../ui/storage-error.ts';
import type { Store } from '../store/database.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { readRows } from '../store/rows.ts';
import type { Transport } from './transport.ts';

/**
 * Files that Storage lacks, or that do not fit on the device. They are not requested again until
 * the app restarts.
 */
const givenUp = new Set<string>();

function readsEnquiries(store: Store): Promise<boolean> {
  return readFacts(store).then(({ role }) => role !== undefined && mayRead(role, enquiriesTable));
}

/** The role can narrow while a file is on its way. The file is then not kept. */
export function keepFile(store: Store, key: string, bytes: ArrayBuffer): Promise<void> {
  return store.transaction('rw', store.facts, store.attachments, async () => {
    if (await readsEnquiries(store)) await store.attachments.put(bytes, key);
  });
}

/**
 * Keeps the files of open enquiries on the device, and removes those of deleted enquiries and notes
 * from Storage.
 */
export async function refreshAttachments(
  store: Store,
  transport: Transport,
  { hasRoom } = { hasRoom: true },
): Promise<void> {
  if (!(await readsEnquiries(store))) {
    // Storage hides a file from a role that may not read it, which looks as if it lacked the file.
    givenUp.clear();
    return;
  }
  const open = (await readRows(store, enquiriesTable)).filter(isOpen);
  const openIds = new Set(open.map(({ id }) => id));
  const notes = await readRows(store, 'enquiry_notes');
  const wanted = new Set([
    ...open.flatMap(attachmentsOf).flatMap(({ key, isMissing }) => (isMissing ? [] : key)),
    ...notes.flatMap(({ enquiry_id, file_key }) => (openIds.has(enquiry_id) && file_key) || []),
  ]);
  const held = new Set(await store.attachments.toCollection().primaryKeys());
  await store.attachments.bulkDelete([...held].filter((key) => !wanted.has(key)));

  const { erasedAt, filesErasedFor } = await readFacts(store);
  if (erasedAt !== filesErasedFor) {
    await transport.removeAbandonedAttachments();
    await recordFacts(store, { filesErasedFor: erasedAt });
  }

  if (!hasRoom) return;
  for (const key of [...wanted].filter((one) => !held.has(one) && !givenUp.has(one))) {
    // Storage would not have it yet, and its upload leaves a copy here.
    const unsent = await store.photos.get({ path: `${attachmentsBucket}/${key}` });
    if (unsent?.state === 'compressed') continue;
    const bytes = await transport.attachment(key);
    try {
      if (bytes) await keepFile(store, key, bytes);
      else givenUp.add(key);
      if (!(await readsEnquiries(store))) return;
    } catch (error) {
      if (!isOutOfSpace(error)) throw error;
      givenUp.add(key);
    }
  }
}
