import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { leaveNote } from '@joinery/supabase/tools/backup/backup-note';
import { backUpDay, keepDailyBackups } from '@joinery/supabase/tools/backup/daily-backups';
import { rowsByCursor } from '@joinery/supabase/tools/backup/rows-by-cursor';
import { readTables } from '@joinery/supabase/tools/stored';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../support/stack.ts';
import { upkeepForFile } from './upkeep.ts';

const { service, query, picture, clientThrough } = await upkeepForFile();
await picture('oak.jpg');
const forget = () => query('delete from private.backups');
afterAll(forget);

let folder, errors;
beforeEach(async () => {
  await forget();
  folder = temporaryFolder();
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
  errors = vi.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterEach(() => folder.remove());

const names = () => readdirSync(folder.path).toSorted();
const put = (...files) => files.forEach((name) => writeFileSync(join(folder.path, name), ''));
const fortnight = Array.from({ length: 14 }, (_, index) => `daily-2026-03-${10 + index}.tar.gz`);
const recorded = () => query('select kind, missing from private.backups order by kind');
const patiently = { timeout: 60_000 };

async function backUp(day, client = service) {
  await using owner = new AsyncDisposableStack();
  await backUpDay({ service: client, query }, folder.path, day, owner);
}

/** A client whose requests to one address get this answer. */
const answering = (path, answer) =>
  clientThrough((url, init) => (String(url).includes(path) ? answer() : fetch(url, init)));

test('a day has one private backup, which replaces only the oldest daily one', async () => {
  const others = ['before-restore-2020-01-01T000000Z.tar.gz', 'daily-2020-01-01 (keep).tar.gz'];
  put(...others, ...fortnight, 'daily-2026-03-24.tar.gz.partial');
  await backUp('2026-06-01');
  const file = join(folder.path, 'daily-2026-06-01.tar.gz');
  const { mode, ino } = statSync(file);
  await backUp('2026-06-01');
  expect(names()).toEqual([...others, ...fortnight.slice(1), 'daily-2026-06-01.tar.gz']);
  expect([mode & 0o777, statSync(file).ino]).toEqual([0o600, ino]);
  expect(await recorded()).toEqual([{ kind: 'daily', missing: 0 }]);
});

test('the rows are those of one moment, though others write while they are read', async () => {
  await query(`insert into public.redirects (from_path, to_path)
    select '/old-' || number, '/about' from generate_series(1, 250) as number`);
  const before = await readTables(service);
  const rows = await rowsByCursor(async (sql) => {
    const reply = await query(sql);
    if (sql.startsWith('fetch'))
      await service.from('redirects').delete().like('from_path', '/old-%').throwOnError();
    return reply;
  });
  expect(rows.redirects).toHaveLength(250);
  expect(rows).toEqual(before);
  expect((await readTables(service)).redirects).toEqual([]);
  expect(await query(`select name from pg_cursors where is_holdable`)).toEqual([]);
});

test('a clock that is behind removes nothing, and one that was ahead takes no place', async () => {
  put(...fortnight, 'daily-2099-01-01.tar.gz');
  await backUp('2000-01-01');
  expect(names()).toHaveLength(16);
  await backUp('2026-03-24');
  expect(names()).toEqual([
    ...fortnight.slice(1),
    'daily-2026-03-24.tar.gz',
    'daily-2099-01-01.tar.gz',
  ]);
});

test('a backup that lacks a file says so, and pushes out no whole one', async () => {
  put(...fortnight);
  const lost = () => Response.json({ statusCode: '404' }, { status: 400 });
  await backUp('2026-03-24', answering('oak.jpg', lost));
  await backUp('2026-03-24');
  expect(names()).toEqual([...fortnight, 'daily-2026-03-24-incomplete.tar.gz']);
  expect(errors.mock.calls).toEqual([[expect.stringContaining('blogs/oak.jpg')]]);
  expect(await recorded()).toEqual([{ kind: 'daily', missing: 1 }]);
});

test('a backup that is interrupted leaves nothing, and removes nothing', async () => {
  put(...fortnight);
  const owner = new AsyncDisposableStack();
  const stopping = answering('oak.jpg', () => owner.disposeAsync().then(() => new Response('')));
  await expect(
    backUpDay({ service: stopping, query }, folder.path, '2026-03-24', owner),
  ).rejects.toThrow(/./);
  expect([names(), await recorded()]).toEqual([fortnight, []]);
});

test('the server waits before it begins, and after a full disk tries again in an hour', async () => {
  // The test ends each long pause itself.
  const pauses = [];
  const { setTimeout: real } = globalThis;
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((end, ms, ...rest) =>
    [30_000, 3_600_000].includes(ms) ? void pauses.push({ end, ms }) : real(end, ms, ...rest),
  );
  async function endPause() {
    pauses.pop().end();
    await expect.poll(() => pauses.length, patiently).toBe(1);
    return pauses[0].ms;
  }
  const resize = (bytes) =>
    query(`update storage.objects set metadata = metadata || '{"size": ${bytes}}'`);

  await leaveNote(folder.path, 'command', { takenAt: '2026-03-09T00:00:00Z', missing: [] });
  await using _keeping = keepDailyBackups({ service, query }, folder.path);
  await expect.poll(recorded, patiently).toEqual([{ kind: 'command', missing: 0 }]);
  expect(names()).toEqual([]);

  await resize(1e15);
  expect([await endPause(), names()]).toEqual([3_600_000, []]);
  expect(errors.mock.calls).toEqual([[expect.stringContaining('The disk is too full')]]);
  await resize(7);
  expect([await endPause(), names()]).toEqual([30_000, [expect.stringMatching(/^daily-.*gz$/)]]);
});
