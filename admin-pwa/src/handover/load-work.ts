import { upgradeForm, upgradeOperation, type Step } from '@joinery/shared/formats/step';
import { stepsFrom, storedFormat } from '@joinery/shared/formats/upgrade';
import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { z } from 'zod';
import type { Store } from '../store/database.ts';
import { queueChanges } from '../store/outbox.ts';
import { isSameValue } from '../store/same-value.ts';
import { limits, listName, workSchema, type Work } from './work-file.ts';

export interface Loaded {
  changes: number;
  drafts: number;
  uploadCards: number;
  /** Half-written forms left in the file, because this device has its own for the same row. */
  clashingDrafts: number;
}

type ReadPart = (name: string) => Promise<ArrayBuffer>;

const notOurs = 'This is not a file of unsent work, or it was cut short while being copied.';
const damaged = 'The file is damaged. Save it again on the other device.';

function fail(message: string): never {
  throw new Error(message);
}

async function openZip(file: Blob): Promise<ReadPart> {
  if (file.size > limits.fileBytes) fail('A file of unsent work can be at most 1 GB.');
  const reader = new ZipReader(new BlobReader(file), { checkSignature: true });
  const entries = await reader.getEntries().catch(() => fail(notOurs));
  const byName = new Map(entries.map((entry) => [entry.filename.replaceAll('\\', '/'), entry]));
  // A Mac unpacks a zip as it arrives, and packing it again puts everything in a folder.
  const list = [...byName.keys()].find((name) => name.split('/').at(-1) === listName);
  const folder = list?.slice(0, -listName.length) ?? fail(notOurs);

  return async (name) => {
    const entry = byName.get(folder + name);
    if (!entry || entry.directory || entry.uncompressedSize > limits.partBytes) fail(damaged);
    const bytes = await entry.getData(new Uint8ArrayWriter()).catch(() => fail(damaged));
    return bytes.slice().buffer;
  };
}

function upgradeWork(work: Work, step: Step): Work {
  const changes = work.changes.map((change) => ({
    ...change,
    operations: change.operations.map((operation) => upgradeOperation(step, operation)),
  }));
  return { ...work, changes, drafts: work.drafts.map((draft) => upgradeForm(step, draft)) };
}

async function readList(readPart: ReadPart, account: string): Promise<Work> {
  const list: unknown = await new Response(await readPart(listName))
    .json()
    .catch(() => fail(damaged));
  if (z.object({ format: z.number().gt(storedFormat) }).safeParse(list).success) {
    fail('It was saved by a newer version of this app. Update the app here, then load it.');
  }
  const work = workSchema.safeParse(list).data ?? fail(damaged);
  if (work.account.toLowerCase() !== account.toLowerCase()) {
    fail(`It holds the work of ${work.account}. Log in with that account to load it.`);
  }
  return stepsFrom(work.format).reduce(upgradeWork, work);
}

async function loadPhoto(
  store: Store,
  readPart: ReadPart,
  { thumbnailType, ...photo }: Work['photos'][number],
): Promise<void> {
  const { id, path } = photo;
  const bytes = await readPart(`photos/${id}`);
  const thumbnail = path && thumbnailType ? await readPart(`thumbnails/${id}`) : undefined;
  await store.transaction('rw', store.photos, store.photoBytes, store.thumbnails, async () => {
    if ((await store.photos.get(id))?.path !== undefined) return;
    const state = path === undefined ? 'original' : 'compressed';
    await store.photos.put({ ...photo, state, addedAt: Date.now() });
    await store.photoBytes.put({ id, bytes });
    if (path && thumbnailType && thumbnail)
      await store.thumbnails.put({ path, type: thumbnailType, bytes: thumbnail });
  });
}

/**
 * Photos come first, and the rest in one step, so a damaged file queues nothing. A change keeps its
 * id: it is applied once, however many devices send it and however often the file is loaded.
 */
export async function loadWork(store: Store, account: string, file: Blob): Promise<Loaded> {
  const readPart = await openZip(file);
  const work = await readList(readPart, account);
  for (const photo of work.photos) await loadPhoto(store, readPart, photo);

  return store.transaction(
    'rw',
    store.rows,
    store.outbox,
    store.drafts,
    store.uploadCards,
    async () => {
      const queued = await store.outbox.toArray();
      const known = new Set(queued.map(({ mutationId }) => mutationId));
      const changes = work.changes.filter(({ mutationId }) => !known.has(mutationId));
      await queueChanges(store, changes);

      const ownDrafts = await store.drafts.bulkGet(work.drafts.map(({ table, id }) => [table, id]));
      const drafts = work.drafts.filter((_draft, index) => !ownDrafts[index]);
      const clashing = work.drafts.filter(
        ({ values }, index) => ownDrafts[index] && !isSameValue(ownDrafts[index].values, values),
      );
      await store.drafts.bulkAdd(drafts);

      // A card keeps its id when it becomes a gallery row.
      const taken = new Set([
        ...(await store.uploadCards.toCollection().primaryKeys()),
        ...(await store.rows.toCollection().primaryKeys()).map(([, id]) => id),
        ...queued.map(({ operations }) => operations[0]?.id),
      ]);
      const cards = work.uploadCards.filter(({ id }) => !taken.has(id));
      await store.uploadCards.bulkAdd(cards);
      return {
        changes: changes.length,
        drafts: drafts.length,
        uploadCards: cards.length,
        clashingDrafts: clashing.length,
      };
    },
  );
}
