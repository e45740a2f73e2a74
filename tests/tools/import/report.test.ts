import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, readTables } from '@joinery/supabase/tools/stored';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { listen } from '../../../scripts/listen.ts';
import { runCommand, temporaryFolder } from '../../support/stack.ts';
import { importerForFile, jpeg, uuid } from './importer.ts';

const { service, target, project, importFiles } = await importerForFile();

const untidy = {
  '../oak.jpg': jpeg,
  'notes.txt': 'Private',
  'product_categories_rows.csv': [
    'id,category_name,category_slug,category_image_url,colour',
    `${uuid(1)},Shelves,,../oak.jpg,Red`,
    `${uuid(2)},"Book\nshelves",shelves,gone.jpg,`,
    `${uuid(3)},Beds,Oak-Beds ,notes.txt,`,
    `${uuid(4)},Cots,shelves,file:///etc/hostname,`,
    `${uuid(5)},NULL,,,`,
  ].join('\n'),
  'product_category_details.json': [
    { category_id: uuid(3), description: '<p><img src="../oak.jpg"></p>' },
    { category_id: uuid(9) },
  ],
  'home_products.csv': 'ID;Category Name;Slug\n2;beds;cots\n10;Swings;swings\n',
  'pages.json': [{ page_name: 'home', hero: '{"background_image": "../oak.jpg"}', blog: '{oak' }],
};

test('an untidy export keeps its ids and addresses, and each change is reported by file and line', async () => {
  const { notes, tables } = await importFiles(untidy);
  expect(tables.product_categories.map((row) => [row.id, row.category_slug])).toEqual([
    [uuid(1), 'shelves-2'],
    [uuid(2), 'shelves'],
    [uuid(3), 'oak-beds'],
    [uuid(4), 'shelves-3'],
  ]);
  expect(tables.redirects).toMatchObject([
    { from_path: '/product/Oak-Beds', to_path: '/product/oak-beds' },
  ]);
  const tiles = tables.home_products.toSorted((first, second) => first.position - second.position);
  expect(tiles.map((row) => [row.slug, row.category_id])).toEqual([
    ['swings', null],
    ['cots', uuid(3)],
  ]);
  expect(notes.toSorted()).toEqual(
    [
      'notes.txt: ignored: no table has its name',
      'pages.json:2: changed: blog “{oak” cannot be read',
      'product_categories_rows.csv: ignored: product_categories has no column for “colour”',
      'product_categories_rows.csv:2: changed: it had no slug',
      'product_categories_rows.csv:3: changed: the picture gone.jpg is left out: there is no such file',
      'product_categories_rows.csv:5: changed: the picture notes.txt is left out: it is not a picture',
      'product_categories_rows.csv:5: changed: the slug “Oak-Beds” cannot be an address',
      'product_categories_rows.csv:6: changed: the picture file:///etc/hostname is left out: only http',
      'product_categories_rows.csv:6: changed: the slug “shelves” is taken',
      'product_categories_rows.csv:7: skipped: it has no category_name',
      'product_category_details.json:6: skipped: its category does not exist',
    ].map((start) => expect.stringContaining(start)),
  );

  const url = tables.product_categories[0].category_image_url;
  expect(await sharp(await (await fetch(url)).bytes()).metadata()).toMatchObject({
    width: 40,
    height: 60,
  });
  expect([
    tables.pages[0].hero.background_image,
    tables.product_category_details[0].description,
  ]).toEqual([url, `<p><img src="${url}"></p>`]);
});

test('a dry run reports the same and writes nothing, and a second run leaves later edits alone', async () => {
  const dry = await importFiles(untidy, { isDryRun: true });
  expect([Object.values(dry.tables).flat(), await listFiles(service)]).toEqual([[], []]);
  const first = await importFiles(untidy);
  expect([dry.added, dry.notes.toSorted()]).toEqual([first.added, first.notes.toSorted()]);

  await service.from('product_categories').update({ category_name: 'Edited' }).eq('id', uuid(1));
  const [before, files] = [await readTables(service), await listFiles(service)];
  const second = await importFiles(untidy);
  expect([second.added, second.tables, await listFiles(service)]).toEqual([0, before, files]);
});

test('a backend that stops part-way is named, with what was done and the next step', async () => {
  using folder = temporaryFolder();
  writeFileSync(join(folder.path, 'blogs.csv'), 'title,slug\nOak,oak\nAsh,ash\nElm,elm');
  await using api = await listen('127.0.0.1', 0, 'API_PORT');
  let writes = 0;
  api.answerWith((request, response) =>
    request.url.startsWith('/rest/v1/blogs') && ++writes > 1
      ? response.writeHead(201).write('[', () => response.destroy())
      : project.listener(request, response),
  );
  const settings = {
    SUPABASE_URL: api.url,
    SUPABASE_PUBLISHABLE_KEY: target.publishableKey,
    SUPABASE_SECRET_KEY: target.secretKey,
  };
  expect(await runCommand('import', settings, [folder.path])).toEqual([
    1,
    expect.stringMatching(
      /is not answering.*\nThe import is not finished. It added 1 row .* again/,
    ),
  ]);
});
