import { mayWrite, type Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { upgradeForm, upgradeOperation, type Step } from '@joinery/shared/sync/formats/step';
import { stepsFrom, storedFormat } from '@joinery/shared/sync/formats/upgrade';
import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { z } from 'zod';
import type { Store } from '../../data/store/database.ts';
import { maySend } from '../../data/store/role-change.ts';
import { countOf, limits, listName, workSchema, type Work } from './work-file.ts';

type ReadPart = (name: string) => Promise<ArrayBuffer>;

const notOurs = i18n.t(
  'This is not a file of unsent work, or it was cut short while being copied.',
);
const damaged = i18n.t('The file is damaged. Save it again on the other device.');

function fail(message: string): never {
  throw new Error(message);
}

async function openZip(file: Blob): Promise<ReadPart> {
  if (file.size > limits.fileBytes) fail(i18n.t('A file of unsent work can be at most 1 GB.'));
  const reader = new ZipReader(new BlobReader(file), { checkSignature: true });
  const entries = await reader.getEntries().catch(() => fail(notOurs));
  const byName = new Map(entries.map((entry) => [entry.filename.replaceAll('\\', '/'), entry]));
  // A Mac unpacks a downloaded zip, and zipping it again puts everything inside a folder.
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

async function readList(readPart: ReadPart): Promise<Work> {
  const list: unknown = await new Response(await readPart(listName))
    .json()
    .catch(() => fail(damaged));
  if (z.object({ format: z.number().gt(storedFormat) }).safeParse(list).success) {
    fail(i18n.t('It was saved by a newer version of this app. Update the app here, then load it.'));
  }
  const work = workSchema.safeParse(list).data ?? fail(damaged);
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
      await store.thumbnails.put({ path, type: thumbnailType, bytes: thumbnail, isUnshared: true });
  });
}

/** Leaves out what the role could not send, and with it whatever the role may not read. */
function withinRole(work: Work, role: Role): Work & { withheld: number } {
  const lists = {
    changes: work.changes.filter(({ operations }) => maySend(role, operations)),
    drafts: work.drafts.filter(({ table }) => mayWrite(role, table)),
    uploadCards: mayWrite(role, 'product_gallery') ? work.uploadCards : [],
  };
  const withheld = countOf(work) - countOf(lists);
  if (withheld === 0) return { ...work, withheld };
  const text = JSON.stringify(lists);
  const photos = work.photos.filter(
    ({ id, path }) => text.includes(id) || text.includes(path ?? id),
  );
  return { ...work, ...lists, photos, withheld };
}

/**
 * Reads a file of unsent work, and puts its photos on the device, so a damaged file fails before
 * anything is queued. Photos that end up unused are freed later, like any others. `withheld`
 * counts the items that were left out because of the role.
 */
export async function openWork(
  store: Store,
  file: Blob,
  role: Role,
): Promise<Work & { withheld: number }> {
  const readPart = await openZip(file);
  const work = withinRole(await readList(readPart), role);
  for (const photo of work.photos) await loadPhoto(store, readPart, photo);
  return work;
}
