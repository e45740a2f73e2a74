import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enquiry } from '../support/enquiries.ts';
import { twoTone } from '../support/photos.ts';
import { add, isPublished, runCommand, startStack, temporaryFolder } from '../support/stack.ts';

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
    expect.stringMatching(/(?=[^]*erased for good: 1)[^]*Nothing was changed/),
  ]);
  expect(await runCommand('restore', local, [backup], 'yes\n')).toEqual([
    0,
    having('Restored 1 row'),
  ]);
  await expect.poll(() => isPublished(stack), { timeout: 60_000 }).toBe(true);
  expect(await stack.html('/product/doors')).toContain('>Doors</h1>');
  expect(await runCommand('doctor', local)).toEqual([
    1,
    expect.stringMatching(/FAULT +Content[^]*ok +Site/),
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
