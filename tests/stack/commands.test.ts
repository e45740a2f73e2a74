import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openDatabase } from '@joinery/supabase/local/database';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { pendingMigrations } from '@joinery/supabase/local/migrate';
import { expect, test, vi } from 'vitest';
import { enquiry } from '../support/enquiries.ts';
import { twoTone } from '../support/photos.ts';
import { preparedFolder } from '../support/prepared-backend.ts';
import {
  add,
  isPublished,
  runCommand,
  spawnStack,
  startStack,
  temporaryFolder,
} from '../support/stack.ts';

const built = join(import.meta.dirname, '../../dist');
const having = (words) => expect.stringContaining(words);

test('a site is imported, backed up, restored, examined and built', async () => {
  using folder = temporaryFolder();
  const local = { DATA_DIR: join(folder.path, 'data') };
  writeFileSync(join(folder.path, 'oak.jpg'), await twoTone(60, 40).jpeg().toBuffer());
  writeFileSync(
    join(folder.path, 'product_categories.csv'),
    'category_name,category_image_url\nDoors,oak.jpg',
  );
  expect(await runCommand('import', local, [folder.path, '--dry-run'])).toEqual([
    0,
    having('Would add 1 row.'),
  ]);
  expect(existsSync(local.DATA_DIR)).toBe(false);
  expect(await runCommand('import', local, [folder.path])).toEqual([0, having('Added 1 row.')]);

  await using stack = await startStack(local.DATA_DIR);
  const backup = join(folder.path, 'backup.tar.gz');
  expect(await runCommand('backup', local, [backup])).toEqual([0, having('1 row and 1 file')]);
  await stack
    .service()
    .from('product_categories')
    .update({ category_name: 'Later' })
    .neq('category_name', '');
  await add(stack, 'contact_form_submissions', enquiry());
  expect(await runCommand('restore', local, [backup], 'no\n')).toEqual([
    1,
    having('Nothing was changed'),
  ]);
  const restored = await runCommand('restore', local, [backup], 'yes\n');
  expect(restored).toEqual([0, having('Restored 1 row')]);
  const [, before] = /First backed up what was there, to (.+)/.exec(restored[1]);
  expect(gunzipSync(readFileSync(before)).toString()).toContain('"Later"');
  expect((await stack.service().from('contact_form_submissions').select()).data).toHaveLength(1);
  await expect.poll(() => isPublished(stack), { timeout: 60_000 }).toBe(true);
  expect(await stack.html('/product/doors')).toContain('>Doors</h1>');
  const oldList = join(folder.path, 'old.txt');
  writeFileSync(oldList, 'https://old.test/Product/Doors/\nhttps://old.test/lost/');
  expect(await runCommand('doctor', local, [oldList])).toEqual([
    1,
    expect.stringMatching(/ok +Health[^]*note +Content[^]*ok +Site[^]*\(1 of 2\):\s+\/lost\/\n/),
  ]);

  // With its one picture gone from Storage, a build with no cache can only have it from the live site.
  const files = stack.service().storage.from('product-categories');
  await files.remove((await files.list('imported')).data.map(({ name }) => `imported/${name}`));
  const hosted = {
    DATA_DIR: join(folder.path, 'host'),
    SUPABASE_URL: stack.apiUrl,
    SUPABASE_PUBLISHABLE_KEY: stack.publishableKey,
  };
  expect(await runCommand('build', hosted)).toEqual([1, having('Set SITE_URL')]);
  expect(await runCommand('build', { ...hosted, SITE_URL: stack.siteUrl })).toEqual([
    0,
    expect.not.stringContaining('Warning'),
  ]);
  expect(readFileSync(join(built, 'product/doors.html'), 'utf8')).toBe(
    await stack.html('/product/doors'),
  );
  expect(readdirSync(join(built, 'pictures'))).toHaveLength(3);
  expect(existsSync(join(built, '../supabase/dist/send-contact-email.js'))).toBe(true);
});

test('a public site is not built against the embedded backend', async () => {
  using folder = temporaryFolder();
  const settings = { DATA_DIR: folder.path, SITE_URL: 'https://example.com' };
  expect(await runCommand('build', settings)).toEqual([1, having('Nothing was built')]);
});

test('reading never migrates a folder, writing copies it first, and a newer one is refused', async () => {
  using folder = preparedFolder();
  const address = 'http://127.0.0.1:1';
  const open = () =>
    openEmbeddedBackend({ dataDir: folder.path, apiUrl: address, siteUrl: address });
  const filesIn = (dataDir) =>
    readdirSync(join(dataDir, 'backend'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => hash('sha1', readFileSync(join(parentPath, name))));
  {
    await using older = await open();
    await older.query('drop function public.row_versions');
    await older.query(`delete from supabase_migrations.schema_migrations where name = 'import'`);
  }
  const before = filesIn(folder.path);
  const backup = join(folder.path, 'backup.tar.gz');
  expect(await runCommand('backup', { DATA_DIR: folder.path }, [backup])).toEqual([
    0,
    having('Wrote'),
  ]);
  expect(filesIn(folder.path)).toEqual(before);

  using log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  {
    await using upgraded = await open();
    await upgraded.query(`select public.row_versions('{}')`);
    await upgraded.query(
      `insert into supabase_migrations.schema_migrations (version) values ('3000')`,
    );
  }
  const copies = readdirSync(folder.path).filter((name) => name.startsWith('before-upgrade'));
  expect(log.mock.calls).toEqual(copies.map((name) => [having(join(folder.path, name))]));
  const copy = await openDatabase(join(folder.path, copies[0], 'backend/database'));
  expect(await pendingMigrations(copy.driver)).toMatchObject([{ name: 'import' }]);
  await copy.close();
  await expect(open()).rejects.toThrow('belongs to a newer version');
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s closes what a command holds, and removes its temporary folders', async (signal, status) => {
  using folder = temporaryFolder();
  const script = `
    import { runCommand } from './scripts/run-command.ts';
    import { workFolder } from './supabase/tools/work-folder.ts';
    await runCommand(async (owner, ifCutShort) => {
      ifCutShort(() => 'Half is done.');
      owner.defer(() => console.error('Closed.'));
      await workFolder();
      console.log('Working.');
      await new Promise((resolve) => process.stdin.on('data', resolve));
    });`;
  const run = spawnStack({ TMPDIR: folder.path }, [process.execPath, '--eval', script]);
  await once(run.child.stdout, 'data');
  expect(readdirSync(folder.path)).toHaveLength(1);
  run.child.kill(signal);
  expect([await run.exited, run.output, readdirSync(folder.path)]).toEqual([
    status,
    'Working.\nStopped.\nHalf is done.\nClosed.\n',
    [],
  ]);
});
