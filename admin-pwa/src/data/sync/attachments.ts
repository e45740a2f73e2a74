import { attachmentsOf, enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { isOutOfSpace } from '../../ui/storage-error.ts';
import type { Store } from '../store/database.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { readRows } from '../store/rows.ts';
import type { Transport } from './transport.ts';

const openStatuses = new Set(['new', 'contacted', 'quoted']);

/**
 * Files that Storage lacks, or that do not fit on the device. They are not requested again until
 * the app restarts.
 */
const givenUp = new Set<string>();

/**
 * Keeps the files of open enquiries on the device, and removes deleted enquiries' files from
 * Storage.
 */
export async function refreshAttachments(
  store: Store,
  transport: Transport,
  { hasRoom } = { hasRoom: true },
): Promise<void> {
  const open = (await readRows(store, enquiriesTable)).filter(({ status }) =>
    openStatuses.has(status),
  );
  const wanted = new Set(
    open.flatMap(attachmentsOf).flatMap(({ key, isMissing }) => (isMissing ? [] : key)),
  );
  const held = new Set(await store.attachments.toCollection().primaryKeys());
  await store.attachments.bulkDelete([...held].filter((key) => !wanted.has(key)));

  const { erasedAt, filesErasedFor } = await readFacts(store);
  if (erasedAt !== filesErasedFor) {
    await transport.removeAbandonedAttachments();
    await recordFacts(store, { filesErasedFor: erasedAt });
  }

  if (!hasRoom) return;
  for (const key of [...wanted].filter((one) => !held.has(one) && !givenUp.has(one))) {
    const bytes = await transport.attachment(key);
    try {
      if (bytes) await store.attachments.put(bytes, key);
      else givenUp.add(key);
    } catch (error) {
      if (!isOutOfSpace(error)) throw error;
      givenUp.add(key);
    }
  }
}
