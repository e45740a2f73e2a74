import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource } from '@joinery/supabase/tools/import/import-source';
import { readFolder } from '@joinery/supabase/tools/import/read-folder';
import { readSite } from '@joinery/supabase/tools/import/read-site';
import { call, listFiles, readTables } from '@joinery/supabase/tools/stored';
import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import { siteUrl, backendForFile, insert, vendorForFile } from '../support/backend.ts';
import { uploadPicture, twoTone } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';

const { service, query, target } = await backendForFile();
const jpeg = await twoTone(60, 40).withMetadata({ orientation: 6 }).jpeg().toBuffer();
const oldSite = { isRefusing: false, tables: {} };
const oldUrl = await vendorForFile(({ path }) => {
  const { pathname, searchParams } = new URL(path, 'http://old');
  if (pathname.endsWith('/oak.jpg'))
    return new Response(oldSite.isRefusing ? null : jpeg, {
      status: oldSite.isRefusing ? 403 : 200,
    });
  const rows = oldSite.tables[pathname.replace('/rest/v1/', '')];
  // A project that gives two rows a request.
  const offset = Number(searchParams.get('offset'));
  return rows
    ? Response.json(rows.slice(offset, offset + 2))
    : Response.json({ code: 'PGRST205' }, { status: 404 });
});
const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

async function run(read, options) {
  const notes = [];
  const report = ({ place, kind, text }) => notes.push(`${place}: ${kind}: ${text}`);
  const totals = await importSource(service, await read(report), {
    isDryRun: false,
    progress() {},
    report,
    ...options,
  });
  return { ...totals, notes, tables: await readTables(service) };
}

async function importFiles(files, options) {
  using root = temporaryFolder();
  const folder = join(root.path, 'export');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(folder, name),
      Array.isArray(content) ? JSON.stringify(content, null, 2) : content,
    );
  }
  return await run((report) => readFolder(folder, undefined, report), { folder, ...options });
}

async function empty() {
  await call(service, 'replace_content', {});
  await query('delete from sync.log');
}

beforeEach(async () => {
  await empty();
  await query('delete from storage.objects');
  oldSite.isRefusing = false;
});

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

test('a run that was cut off is finished by the next, and so is a picture that its server refused', async () => {
  const files = {
    'product_categories.csv': 'id,category_name\n1,Doors',
    'product_gallery.csv': ['category_id,image_url', ...Array(45).fill(`1,${oldUrl}/oak.jpg`)].join(
      '\n',
    ),
  };
  oldSite.isRefusing = true;
  const progress = (table) => table === 'product_gallery' && expect.fail('Cut off');
  await expect(importFiles(files, { progress })).rejects.toThrow('Cut off');
  oldSite.isRefusing = false;
  const { present, tables } = await importFiles(files);
  expect(present).toBe(21);
  expect(tables.product_gallery.map(({ image_url }) => image_url.includes('/imported/'))).toEqual(
    Array(45).fill(true),
  );
});

test('each respelt address redirects, though the run that brought its row was cut off', async () => {
  const files = {
    'product_categories.csv':
      'category_name,category_slug\nLow,TV-Units\nTall,tv-units\nBenches,\nOdd,a:b',
    'home_products.csv': 'category_name,slug\nBenches,garden-seats\nSwings,Outdoor Swings',
  };
  const progress = (table) => table === 'home_products' && expect.fail('Cut off');
  await expect(importFiles(files, { progress })).rejects.toThrow('Cut off');
  const { tables, notes } = await importFiles(files);
  expect(
    Object.fromEntries(
      tables.product_categories.map((row) => [row.category_name, row.category_slug]),
    ),
  ).toEqual({ Low: 'tv-units-2', Tall: 'tv-units', Benches: 'garden-seats', Odd: 'a-b' });
  expect(Object.fromEntries(tables.redirects.map((row) => [row.from_path, row.to_path]))).toEqual({
    '/product/TV-Units': '/product/tv-units-2',
    '/product/Outdoor%20Swings': '/product/outdoor-swings',
  });
  expect(notes).toEqual([
    expect.stringContaining(':5: changed: /product/a:b cannot be redirected'),
  ]);
});

test('a sample page gives up its address, and one of the owner’s does not', async () => {
  const image_url = await uploadPicture(service, 'blogs', jpeg, 'sample/oak.jpg');
  await insert(service, 'blogs', { title: 'Sample', slug: 'oak', image_url });
  await insert(service, 'blogs', { title: 'Own', slug: 'ash' });
  const { tables } = await importFiles({ 'blogs.csv': 'title,slug\nOak,oak\nAsh,ash' });
  expect(Object.fromEntries(tables.blogs.map((row) => [row.slug, row.title]))).toEqual({
    oak: 'Oak',
    ash: 'Own',
    'ash-2': 'Ash',
  });
});

test('a second run leaves out what was deleted here, until it is asked to bring that back', async () => {
  const files = { 'blogs.csv': 'title,slug\nOak,oak\nAsh,ash' };
  await importFiles(files);
  await service.from('blogs').delete().eq('slug', 'ash');
  expect(await importFiles(files)).toMatchObject({
    added: 0,
    notes: [expect.stringContaining('blogs.csv:3: skipped: it was deleted here')],
  });
  expect((await importFiles(files, { withDeleted: true })).tables.blogs).toHaveLength(2);
});

async function addSampleCategories(...slugs) {
  const image_url = await uploadPicture(service, 'blogs', jpeg, 'sample/oak.jpg');
  const ids = [];
  for (const category_slug of slugs) {
    const row = { category_name: 'Sample', category_slug, image_url };
    ids.push((await insert(service, 'product_categories', row)).id);
    await insert(service, 'product_gallery', { category_id: ids.at(-1), image_url });
  }
  return ids;
}

test('a sample gives way to a tidied slug and to a tile’s, unless the owner gave it a photo', async () => {
  const [adopted] = await addSampleCategories('cots', 'doors', 'beds');
  await insert(service, 'product_gallery', { category_id: adopted, image_url: 'own.jpg' });
  const { tables } = await importFiles({
    'product_categories.csv': 'category_name,category_slug\nCots,cots\nDoors,Doors\nBunks,',
    'home_products.csv': 'category_name,slug\nBunks,beds',
  });
  expect(
    Object.fromEntries(
      tables.product_categories.map((row) => [row.category_slug, row.category_name]),
    ),
  ).toEqual({ cots: 'Sample', 'cots-2': 'Cots', doors: 'Doors', beds: 'Bunks' });
});

test('a row that the database refuses leaves whole the one that it was to replace', async () => {
  await addSampleCategories('doors');
  const before = await readTables(service);
  const { tables, notes } = await importFiles({
    'product_categories.csv': `category_name,category_slug,image_url\nDoors,doors,/${'a'.repeat(3000)}`,
  });
  expect([tables, notes.at(-1)]).toEqual([before, expect.stringContaining(':2: skipped')]);
});

test('hidden characters leave an email, a phone and a date, and stay in prose', async () => {
  const { tables } = await importFiles({
    'contact_info.csv': 'email,phone\n\u200fa@example.com,3912\u200e 3456',
    'blogs.csv': 'title,slug,date\nمی\u200cخواهم,oak,\u200f2024-04-13',
  });
  expect(tables).toMatchObject({
    contact_info: [{ email: 'a@example.com', phone: '3912 3456' }],
    blogs: [{ title: 'می\u200cخواهم', date: '2024-04-13' }],
  });
});

test('a position is read however it is typed, or reported', async () => {
  const { tables, notes } = await importFiles({
    'about_team.csv': 'name;position\nA;٢\nB;3,0\nC;4.0E+00\nD;#REF!',
    'blogs.csv': '',
  });
  expect([tables.about_team.map((row) => row.name + row.position).toSorted(), notes]).toEqual([
    ['A2', 'B3', 'C4', 'Dnull'],
    ['blogs.csv: ignored: it is empty', expect.stringContaining(':5: changed: position')],
  ]);
});

test('a label that is too long is shortened, and a body that is too long is not', async () => {
  const { tables, notes } = await importFiles({
    'blogs.json': [
      { title: 'Oak', slug: 'oak', seo_title: 'oak '.repeat(60) },
      { title: 'Ash', slug: 'ash', body_content: 'a'.repeat(200_001) },
    ],
  });
  expect([tables.blogs, notes]).toMatchObject([
    [{ seo_title: expect.stringMatching(/^(oak ){49}oak…$/) }],
    [expect.stringMatching(/changed: SEO title .* shortened/), expect.stringContaining('skipped')],
  ]);
});

const clean =
  'id,title,slug,date,excerpt\n1,باب خشب,door,2024-03-25,"Oak, ash; ""teak""\nand elm"\n2,Café,cafe,2024-04-03,\n';
const inArabicWindows = (text) =>
  Buffer.from(
    Array.from(text, (letter) =>
      new TextDecoder('windows-1256')
        .decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
        .indexOf(letter),
    ),
  );

test.each([
  ['Blogs (1).CSV', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['blogs.txt', Buffer.from(`\uFEFF${clean.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  ['blogs.csv', inArabicWindows(clean)],
  [
    'blogs.csv',
    `sep=;\nOur posts;;\n\n${clean.replace(/,(?! )/g, ';').replace('id;title', ' ID ;Title')};;;;\n\n`,
  ],
  ['blogs.csv', clean.replace('2024-03-25', '3/25/24').replace('2024-04-03', '4/3/24')],
  [
    'blogs.jsonl',
    '{"id":1,"Title":"باب خشب","slug":"door","date":"25 Mar 2024","excerpt":"Oak, ash; \\"teak\\"\\nand elm"}\n{"id":2,"title":"Café","slug":"cafe","date":"2024-04-03","excerpt":null}\n',
  ],
])('a file saved another way (%#) gives the same as a clean one', async (name, content) => {
  const posts = async (files) =>
    (await importFiles(files)).tables.blogs.map((row) => ({ ...row, created_at: undefined }));
  const expected = await posts({ 'blogs.csv': clean });
  await empty();
  expect([expected.length, await posts({ [name]: content })]).toEqual([2, expected]);
});

test.each([
  ['blogs.csv:2: the date 03/04/2024 is ambiguous', { 'blogs.csv': 'title,date\nOak,03/04/2024' }],
  ['blogs.csv:3 has a quotation mark', { 'blogs.csv': 'title,slug\nOak,oak\n"Ash,ash\nElm,elm' }],
  ['no line that names the columns', { 'blogs.csv': '1,Oak,oak' }],
  ['blogs.json:2 is not valid JSON', { 'blogs.json': '[\n{"title": Oak}]' }],
  ['Save it as CSV', { 'blogs.xlsx': 'PK' }],
  ['are both for blogs', { 'blogs.csv': 'title\nOak', 'blogs.json': [] }],
])('nothing is written when it must say: %s', async (cause, files) => {
  await expect(importFiles({ ...files, 'about_team.csv': 'name\nSam' })).rejects.toThrow(cause);
  expect((await readTables(service)).about_team).toEqual([]);
});

test('where there can be only one, the imported row replaces the one that was there', async () => {
  await insert(service, 'contact_info', { phone: '0000 0000' });
  await insert(service, 'page_content', { page_slug: 'about', section_identifier: 'hero_title' });
  const { tables, notes } = await importFiles({
    'page_content.csv': 'page_slug,section_identifier\nabout,hero-title',
    'contact_info.json': '{"id": 1, "Business Hours": {"Monday": "8:30 AM - 5:30 PM"}}',
  });
  expect([tables.contact_info, tables.page_content, notes]).toMatchObject([
    [{ phone: null, business_hours_json: { monday: '08:30-17:30' } }],
    [{ section_identifier: 'hero-title' }],
    Array(2).fill(expect.stringContaining('replaces')),
  ]);
});

test('a running site is read to its last row, and its rows cannot name a file here', async () => {
  const pictures = [
    '/oak.jpg',
    import.meta.filename,
    null,
    null,
    `${siteUrl}/storage/v1/object/public/team/oak.jpg`,
  ];
  oldSite.tables = {
    about_team: pictures.map((image_url, index) => ({ id: uuid(index), name: 'Sam', image_url })),
  };
  const { tables, notes } = await run((report) => readSite(oldUrl, 'sb_publishable_old', report), {
    siteUrl: oldUrl,
    projectUrl: oldUrl,
  });
  expect(tables.about_team.map(({ image_url }) => image_url)).toEqual([
    expect.stringContaining('/imported/'),
    null,
    null,
    null,
    expect.stringContaining('/imported/'),
  ]);
  expect(notes).toContainEqual(expect.stringMatching(/^about_team:2: .*its server answered 404/));
});

test('a picture that the running site refuses for now is not given up for its former address', async () => {
  const image_url = `${target.apiUrl}/storage/v1/object/public/team/oak.jpg`;
  oldSite.tables = { about_team: [{ id: uuid(1), name: 'Sam', image_url }] };
  oldSite.isRefusing = true;
  const { tables } = await run((report) => readSite(oldUrl, 'sb_publishable_old', report), {
    projectUrl: oldUrl,
  });
  expect(tables.about_team).toMatchObject([{ image_url }]);
});
