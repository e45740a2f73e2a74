// A publish with no cache, of photos at the size that the admin uploads.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { listen } from '../../scripts/listen.ts';
import { temporaryFolder } from '../support/stack.ts';
import { asMaster, fillFolder } from './content.ts';
import { megabytes, seconds, times, until } from './figures.ts';
import { peakMemory, startAsUsual } from './harness.ts';
import { shownSizes, untilPublished } from './served.ts';

async function bareCost(masters, total) {
  using folder = temporaryFolder();
  for (const [index, master] of masters.entries())
    writeFileSync(join(folder.path, `${index}`), master);
  const env = { ...process.env, UV_THREADPOOL_SIZE: `${availableParallelism()}` };
  const command = [join(import.meta.dirname, 'bare-encoding.ts'), folder.path, total];
  return JSON.parse((await promisify(execFile)(process.execPath, command, { env })).stdout);
}

async function freeAddress() {
  await using server = await listen('127.0.0.1', 0, 'PORT');
  return new URL(server.url);
}

async function galleryOf(stack) {
  const rows = [];
  for (;;) {
    const all = stack.service().from('product_gallery').select().order('id');
    const { data } = await all.range(rows.length, rows.length + 999).throwOnError();
    if (data.length === 0) return rows;
    rows.push(...data);
  }
}

/** The server gives the admin just before its first publish, so the time runs from then. */
async function publishCold(factor, masters, step) {
  using folder = temporaryFolder();
  step(`making the content, with ${500 * factor} full photos`);
  await fillFolder(folder.path, factor, masters);
  step('publishing');
  const { origin, port } = await freeAddress();
  const starting = startAsUsual(folder.path, { PORT: port });
  const isAdminUp = async () => (await fetch(`${origin}/admin`).catch(() => undefined))?.ok;
  let hasEnded = false;
  starting.catch(() => (hasEnded = true));
  await until(async () => hasEnded || (await isAdminUp()), 20);
  const started = performance.now();
  await using stack = await starting;
  await untilPublished(stack);
  const [time, memory] = [performance.now() - started, peakMemory(stack.run.child.pid)];

  assert.doesNotMatch(stack.run.output, /^Warning/m);
  const shown = await shownSizes(stack, await galleryOf(stack));
  assert.equal(shown.length, 500 * factor);
  return { time, memory, shown };
}

const mastersOf = (photos) => Promise.all(photos.map((photo) => asMaster(photo)));

export async function cold({ isQuick, photos, step, report, judge }) {
  const [factor, masters] = [isQuick ? 0.1 : 1, await mastersOf(photos)];
  // Half comes before and half after, so that a machine whose speed drifts favours neither.
  step('encoding half of the photos bare');
  const before = await bareCost(masters, 250 * factor);
  const { time, memory, shown } = await publishCold(factor, masters, step);
  step('encoding the other half');
  const bare = before.time + (await bareCost(masters, 250 * factor)).time;
  for (const sizes of shown) assert.deepEqual(sizes, before.sizes);

  report(`Decoding and encoding ${shown.length} photos, bare`, seconds(bare));
  judge(
    `Cold publish, ${shown.length} photos`,
    `${seconds(time)}, ${times(time / bare)}`,
    'at most 1.2 times',
    time / bare <= 1.2,
  );
  report('  Its peak memory', megabytes(memory));
}

export async function coldLarge({ large, photos, peaks, step, report }) {
  const { time, memory, shown } = await publishCold(large, await mastersOf(photos), step);
  report(`Cold publish, ${shown.length} photos`, seconds(time));
  peaks.push(memory);
}
