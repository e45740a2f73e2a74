import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { derivedId } from '@joinery/shared/content/derived-id';
import { sampleContent } from '@joinery/supabase/sample/content/sample-content';
import { importSource } from '@joinery/supabase/tools/import/import-source';
import { readFolder } from '@joinery/supabase/tools/import/read-folder';
import { readSite } from '@joinery/supabase/tools/import/read-site';
import { listFiles, readTables } from '@joinery/supabase/tools/stored';
import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import { enquiriesCsv } from '../../admin-pwa/src/sections/enquiries/csv.ts';
import { listen } from '../../scripts/listen.ts';
import { siteUrl, backendForFile, insert, vendorForFile } from '../support/backend.ts';
import { backUp, emptyProject, restore } from '../support/backups.ts';
import { uploadPicture, twoTone } from '../support/photos.ts';
import { runCommand, temporaryFolder } from '../support/stack.ts';

const { service, query, target, project } = await backendForFile();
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
const having = (words) => expect.stringContaining(words);
const sample = sampleContent();
const sampleOf = (name, index = 0) => sample.find(({ table }) => table === name).rows[index].values;
const pairs = (rows, key, value) => Object.fromEntries(rows.map((row) => [row[key], row[value]]));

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

const empty = () => emptyProject(query);

/** Leaves the project as a move to another does, with no history. */
async function move() {
  using folder = temporaryFolder();
  const file = join(folder.path, 'backup.tar.gz');
  await backUp(service, file);
  await empty();
  await restore(service, file);
}

/** Stores a row as 0.1.0 did one with that number. */
const addAsBefore = (table, number, values) =>
  insert(service, table, { id: derivedId(table, 'imported', number), ...values });

beforeEach(async () => {
  await empty();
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
  const { slug } = await insert(service, 'blogs', { ...sampleOf('blogs'), image_url });
  await insert(service, 'blogs', { title: 'Own', slug: 'ash' });
  const { tables } = await importFiles({ 'blogs.csv': `title,slug\nOak,${slug}\nAsh,ash` });
  expect(Object.fromEntries(tables.blogs.map((row) => [row.slug, row.title]))).toEqual({
    [slug]: 'Oak',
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

/** Some of the sample's products, each with its details and a photo. */
async function addSampleCategories(count) {
  const image_url = await uploadPicture(service, 'blogs', jpeg, 'sample/oak.jpg');
  const rows = [];
  for (let index = 0; index < count; index++) {
    const values = sampleOf('product_categories', index);
    rows.push(await insert(service, 'product_categories', { ...values, image_url }));
    await insert(service, 'product_category_details', sampleOf('product_category_details', index));
    await insert(service, 'product_gallery', {
      ...sampleOf('product_gallery', index * 2),
      image_url,
    });
  }
  return rows.map(({ id, category_slug }) => ({ id, slug: category_slug }));
}

test('a sample gives way to a tidied slug and to a tile’s', async () => {
  const [doors, bunks] = await addSampleCategories(2);
  const { tables } = await importFiles({
    'product_categories.csv': `category_name,category_slug\nDoors,${doors.slug.toUpperCase()}\nBunks,`,
    'home_products.csv': `category_name,slug\nBunks,${bunks.slug}`,
  });
  expect(pairs(tables.product_categories, 'category_slug', 'category_name')).toEqual({
    [doors.slug]: 'Doors',
    [bunks.slug]: 'Bunks',
  });
});

test.each([
  ['product_categories', { seo_description: 'Our own words' }],
  ['product_category_details', { description: '<p>Our own words</p>' }],
  ['product_gallery', { caption: 'Our own words' }],
  ['product_gallery', { image_url: 'own.jpg' }],
])('a sample is the owner’s once %s has %o, even with no history', async (table, edit) => {
  const [{ id, slug }] = await addSampleCategories(1);
  await service.from(table).update(edit).not('id', 'is', null).throwOnError();
  await query('delete from sync.log where not is_latest');
  const { tables } = await importFiles({ 'product_categories.csv': `name,slug\nCots,${slug}` });
  expect(pairs(tables.product_categories, 'category_slug', 'id')).toEqual({
    [slug]: id,
    [`${slug}-2`]: expect.any(String),
  });
});

test('a row that the database refuses leaves whole the one that it was to replace', async () => {
  const [{ slug }] = await addSampleCategories(1);
  const before = await readTables(service);
  const { tables, notes } = await importFiles({
    'product_categories.csv': `category_name,category_slug,image_url\nDoors,${slug},/${'a'.repeat(3000)}`,
  });
  expect([tables, notes]).toEqual([
    before,
    expect.arrayContaining([having('replaces the sample'), having(':2: skipped')]),
  ]);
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

test('a text past its limit keeps its words, or its row waits; only a search hint is cut', async () => {
  const long = `${'Oak and ash. '.repeat(180)}The end.`;
  const { tables, notes } = await importFiles({
    'blogs.json': [
      {
        title: 'Oak',
        slug: 'oak',
        seo_title: `${'oak '.repeat(50)}elm`,
        excerpt: long,
        content: 'A < B',
      },
      { title: 'Ash', slug: 'ash', body_content: 'a'.repeat(200_001) },
    ],
    'home_services.json': [{ title: 'Doors', description: long }],
    'enquiries.json': [{ name: 'Ali', message: long.repeat(5) }],
  });
  expect(tables).toMatchObject({
    blogs: [
      {
        seo_title: expect.stringMatching(/^(oak ){49}oak…$/),
        content: `<p>${long}</p><p>A &lt; B</p>`,
      },
    ],
    home_services: [],
  });
  const [{ message, notes: rest }] = tables.contact_form_submissions;
  expect(message.slice(0, -1) + rest.split('…')[1]).toBe(long.repeat(5));
  expect(notes).toEqual([
    having('changed: Excerpt'),
    expect.stringMatching(/changed: SEO title .* shortened by “elm”/),
    having('skipped: Body content'),
    having('skipped: Description'),
    having('changed: message'),
  ]);
});

test.each([
  ['Status', 'publish', ['draft', 'Pending Review', 'private', 'future', '']],
  ['post_status', 'Published', ['odd']],
  ['Blog Status', 'Live', ['Draft']],
  ['Editorial status', 'Published', ['Draft']],
  ['wp:status', 'publish', ['draft']],
  ['Article Published', 'yes', ['no']],
  ['published_at', '2024-03-19 10:00', ['', '0000-00-00 00:00:00']],
  ['Published?', 'TRUE', ['FALSE', '0', '']],
  ['Published', '2024-03-19', ['']],
  ['is_draft', '', ['t', 'maybe']],
  ['Hidden', 'no', ['x']],
  ['Password', '', ['secret']],
  ['الحالة', 'منشور', ['مسودة']],
])('under %s, only a row with “%s” goes live', async (heading, live, others) => {
  const lines = [...others, live].map((status, index) => `Post ${index},oak,${status}`);
  const { tables, notes } = await importFiles({
    'blogs.csv': [`title,slug,${heading}`, ...lines].join('\n'),
  });
  expect(tables.blogs.filter(({ is_draft }) => !is_draft)).toMatchObject([
    { title: `Post ${others.length}`, slug: 'oak' },
  ]);
  expect(notes.filter((note) => note.endsWith('so it is a draft'))).toHaveLength(others.length);
});

test('a column that only looks like a status hides nothing', async () => {
  const { tables } = await importFiles({
    'blogs.csv':
      'title,status,wp:comment_status,ping_status,published_at\nOak,publish,open,closed,\nAsh,publish,open,open,2024-03-19',
    'home_blog_cards.csv': 'title,published_at\nOak,\nAsh,2024-03-19',
    'enquiries.csv': 'name,status,published_at\nAli,won,\nSam,lost,2024-03-19',
  });
  expect(tables).toMatchObject({
    blogs: [{ is_draft: false }, { is_draft: false }],
    home_blog_cards: { length: 2 },
  });
  expect(pairs(tables.contact_form_submissions, 'name', 'status')).toEqual({
    Ali: 'won',
    Sam: 'lost',
  });
});

test('nothing public names a row that was binned or unpublished, in any table', async () => {
  const { tables, notes } = await importFiles({
    'blogs.csv': 'id,title,slug,status\n1,Binned,binned,trash\n2,Prices,Our Prices,draft',
    'home_blog_cards.csv': 'title,slug\nBinned,binned\nPrices,our-prices',
    'product_categories.csv': 'id,name,deleted_at\n1,Cots,2024-03-19\n2,Beds,',
    'home_products.csv': 'category_id,category_name\n1,Cots',
    'about_team.csv': 'name,active\nLeft,no\nSam,yes',
  });
  const { data } = await target.visitor.rpc('site_snapshot').throwOnError();
  expect(JSON.stringify(data)).not.toMatch(/binned|prices|cots|left/i);
  expect(tables).toMatchObject({
    blogs: [{ title: 'Prices', is_draft: true }],
    product_categories: [{ category_name: 'Beds' }],
    about_team: [{ name: 'Sam' }],
  });
  expect(notes.filter((note) => /skipped: .* not published/.test(note))).toHaveLength(5);
});

const sheets = ['Doors', 'Beds'].map((name) => ({
  'product_categories.csv': `id,name\n1,${name}`,
  'product_category_details.csv': `id,category_id,description\n1,1,About ${name}`,
  'product_gallery.csv': `id,category_id,image_url\n1,1,${name}.jpg`,
  'page_content.csv': `id,page_slug,section_identifier,content_value\n1,about,${name},${name}`,
  'enquiries.csv': `id,name,message\n1,Ali,${name}`,
  [`${name}.jpg`]: jpeg,
}));

test('two sheets that are each numbered from 1 both come in, once', async () => {
  for (const sheet of sheets) expect((await importFiles(sheet)).added).toBe(5);
  const { product_categories, product_category_details } = await readTables(service);
  expect(pairs(product_category_details, 'category_id', 'description')).toEqual(
    Object.fromEntries(product_categories.map((row) => [row.id, `About ${row.category_name}`])),
  );

  await query(
    `update product_categories set category_name = 'Edited', category_slug = id where true`,
  );
  await query('delete from sync.log where not is_latest');
  for (const sheet of sheets)
    expect(await importFiles(sheet)).toMatchObject({ added: 0, present: 5, notes: [] });
  expect(
    (await importFiles({ 'product_gallery.csv': sheets[0]['product_gallery.csv'] })).notes,
  ).toEqual([having('skipped: more than one imported category had the number 1')]);
});

test('a mended row is named and not added, and a number finds an earlier run’s row', async () => {
  await importFiles({ 'product_categories.csv': 'id,name,slug\n1,Dors,doors' });
  expect(
    await importFiles({ 'product_categories.csv': 'id,name,slug\n1,Doors,doors' }),
  ).toMatchObject({
    added: 0,
    notes: [having('is it the same as “Dors”')],
  });
  const details = { 'product_category_details.csv': 'category_id,description\n1,Oak' };
  expect((await importFiles(details)).added).toBe(1);
});

test('rows that 0.1.0 imported are known, and a draft that it published is withdrawn', async () => {
  const add = (number, values) => addAsBefore('blogs', number, values);
  await add('1', { title: 'Oak', slug: 'oak' });
  await add('2', { title: 'Prices', slug: 'prices' });
  await add('3', { title: 'Ash', slug: 'ash' });
  await add('[null,null,"Elm",null,null,null] 1', { title: 'Elm', slug: 'elm' });
  await service.from('blogs').update({ title: 'Edited', slug: 'edited' }).eq('slug', 'oak');
  await service.from('blogs').delete().eq('slug', 'ash');

  const lines = ['1,Oak,oak,live', '2,Prices,prices,draft', '3,Ash,ash,live', ',Elm,elm,live'];
  const again = await importFiles({ 'blogs.csv': ['id,title,slug,status', ...lines].join('\n') });
  expect(pairs(again.tables.blogs, 'slug', 'is_draft')).toEqual({
    edited: false,
    prices: true,
    elm: false,
  });
  expect((await importFiles({ 'blogs.csv': 'id,title\n1,Teak\n3,Pine' })).added).toBe(2);
});

test('a run after a move leaves the owner’s edits alone, and a new file still applies', async () => {
  await insert(service, 'contact_info', { phone: '1700 0000', address: 'Sitra' });
  await addAsBefore('site_settings', 'site_settings 1', { tagline: 'Old' });
  await addAsBefore('blogs', '2', { title: 'Ash', slug: 'ash' });
  const { id } = await addAsBefore('product_categories', '1', { category_name: 'Doors' });
  await addAsBefore('product_gallery', '1', { category_id: id, image_url: '/copy.jpg' });
  await addAsBefore('product_categories', '2', { category_name: 'Beds' });
  const files = {
    'contact_info.csv': 'phone\n1700 0111',
    'site_settings.csv': 'tagline\nOld',
    'page_content.csv': 'page_slug,section_identifier,content_value\nabout,title,Old',
    'blogs.csv': `id,title,slug,status\n${uuid(1)},Oak,oak,draft\n2,Ash,ash,draft\n3,Elm,elm,live`,
    'product_categories.csv': 'id,name,is_draft\n1,Doors,false\n2,Beds,true',
    'product_gallery.csv': 'id,category_id,image_url\n1,1,oak.jpg',
    'oak.jpg': jpeg,
  };
  expect((await importFiles(files)).tables).toMatchObject({
    contact_info: [{ phone: '1700 0111' }],
    product_categories: [{ is_draft: false }, { is_draft: false }],
  });
  for (const edit of [
    `update contact_info set phone = '1700 0222'`,
    `update site_settings set tagline = 'Own'`,
    `update page_content set content_value = 'Own'`,
    'update blogs set is_draft = false',
    `update product_gallery set caption = 'Own'`,
    `delete from blogs where slug = 'elm'`,
  ])
    await query(edit);
  await move();

  const edited = await readTables(service);
  const { tables, notes } = await importFiles(files);
  expect(tables).toEqual(edited);
  expect(notes.filter((note) => note.includes('left alone'))).toHaveLength(7);
  expect(
    (await importFiles({ 'contact_info.csv': 'phone\n1700 0333' })).tables.contact_info,
  ).toMatchObject([{ phone: '1700 0333', address: 'Sitra' }]);
});

test('an enquiry that 0.1.0 imported without its date stays erased', async () => {
  const table = 'contact_form_submissions';
  const sent = { name: 'Ali', email: 'a@example.com', phone: '39123456', subject: 'Quote' };
  const add = (place, message) =>
    addAsBefore(table, `[null,null,null,"Ali","a@example.com",null] ${place}`, {
      ...sent,
      message,
    });
  const { id } = await add(1, 'Erased');
  await add(2, 'Kept');
  await service.from(table).delete().eq('id', id);
  const { tables } = await importFiles({
    'enquiries.csv': [
      'name,email,phone,subject,message,Received',
      'Ali,a@example.com,,Quote,Left out,2024-03-18',
      'Ali,a@example.com,39123456,Quote,Erased,2024-03-19',
      'Ali,a@example.com,39123456,Quote,Kept,2024-03-20',
    ].join('\n'),
  });
  expect(tables[table].map(({ message }) => message).toSorted()).toEqual(['Kept', 'Left out']);
});

test('exported enquiries come back whole, and one that is here or erased is not added', async () => {
  const table = 'contact_form_submissions';
  const sent = await insert(service, table, {
    name: '=Ali',
    email: 'ali@example.com',
    phone: '+973 3912 3456',
    subject: "'-باب",
    message: '- Two, "oak"\n- One',
    product: 'Doors',
    source_page: '/contact',
    details: { quantity: '007', delivery_city: 'Sitra' },
    status: 'won',
    notes: '@Sam',
    is_read: true,
    submitted_at: '2026-03-09T21:05:07.123Z',
    attachments: [{ name: 'plan.pdf', type: 'application/pdf', bytes: 9 }],
  });
  const file = { 'enquiries-2026-03-10 (1).csv': enquiriesCsv([sent]) };
  const withoutId = { 'enquiries.csv': enquiriesCsv([{ ...sent, id: '' }]) };
  for (const files of [file, withoutId]) expect((await importFiles(files)).present).toBe(1);
  await service.from(table).delete().eq('id', sent.id);
  expect((await importFiles(file)).added).toBe(0);

  await empty();
  expect((await importFiles(file)).tables[table]).toMatchObject([
    { ...sent, attachments: [{ name: 'plan.pdf', isMissing: true }] },
  ]);
});

test('an enquiry is kept whatever it lacks', async () => {
  const { tables } = await importFiles({
    'contact_form_submissions.csv':
      'name,email,phone,message,status\nAli,a@example.com,,Doors,Open\n,,39123456,,',
  });
  expect(
    tables.contact_form_submissions.toSorted((a, b) => a.name.localeCompare(b.name)),
  ).toMatchObject([
    { name: '39123456', email: '', message: '' },
    { name: 'Ali', phone: '', subject: 'Quote request', status: 'new', notes: 'Status: Open' },
  ]);
});

/** A JPEG with one more segment. */
function withSegment(plain, marker, body) {
  const head = Buffer.from([0xff, marker, 0, body.length + 2]);
  return Buffer.concat([
    plain.subarray(0, 2),
    head,
    Buffer.from(body, 'latin1'),
    plain.subarray(2),
  ]);
}

test('no picture keeps metadata, nor does one that 0.1.0 stored or backed up', async () => {
  const plain = await twoTone(60, 40).jpeg().toBuffer();
  const iptc = withSegment(
    plain,
    0xed,
    'Photoshop 3.0\x008BIM\x04\x04\0\0\0\0\0\x0a\x1c\x02\x5a\0\x05Sitra',
  );
  const pictures = {
    'iptc.jpg': iptc,
    'comment.jpg': withSegment(plain, 0xfe, 'Sitra'),
    'trailer.png': Buffer.concat([await twoTone(60, 40).png().toBuffer(), Buffer.from('Sitra')]),
    'exif.webp': await twoTone(60, 40)
      .withExif({ IFD0: { Artist: 'Sitra' } })
      .webp()
      .toBuffer(),
  };
  const earlier = await uploadPicture(service, 'blogs', iptc, `imported/${'0'.repeat(32)}.jpg`);
  const { tables } = await importFiles({
    ...pictures,
    'about_team.json': Object.keys(pictures).map((name) => ({ name, image_url: name })),
  });
  const urls = [earlier, ...tables.about_team.map(({ image_url }) => image_url)];
  for (const url of urls) {
    const bytes = Buffer.from(await (await fetch(url)).bytes());
    expect([(await sharp(bytes).metadata()).width, bytes.includes('Sitra')]).toEqual([60, false]);
  }
  expect(urls).toHaveLength(5);

  const backedUp = await uploadPicture(service, 'blogs', iptc, `imported/${'1'.repeat(32)}.jpg`);
  await uploadPicture(service, 'blogs', Buffer.from('Damaged'), `imported/${'2'.repeat(32)}.jpg`);
  await move();
  const bytes = Buffer.from(await (await fetch(backedUp)).bytes());
  expect([(await sharp(bytes).metadata()).width, bytes.includes('Sitra')]).toEqual([60, false]);
});

test('each file that is not read is named, and one file can be given alone', async () => {
  using folder = temporaryFolder();
  const at = (name) => join(folder.path, name);
  mkdirSync(at('more'));
  for (const name of [
    'blogs.csv',
    'blogs.xlsx',
    'site.WordPress.xml',
    'pages.png',
    'more/pages.csv',
  ])
    writeFileSync(at(name), 'title,slug\nOak,oak');
  const read = (path) => run((report) => readFolder(path, undefined, report));
  expect(await read(at('blogs.csv'))).toMatchObject({ added: 1, notes: [] });
  expect((await read(folder.path)).notes).toEqual([
    having('more/: ignored: the files in this folder are not read'),
    having('blogs.xlsx: ignored: blogs.csv is read in its place'),
    expect.stringMatching(/^site.WordPress.xml: ignored: .* as CSV/),
  ]);
  await expect(read(at('blogs.xlsx'))).rejects.toThrow('it is a workbook. Save each sheet as CSV');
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
  ['Save each sheet as CSV', { 'blogs.xlsx': 'PK' }],
  ['are both for blogs', { 'blogs.csv': 'title\nOak', 'blogs.json': [] }],
])('nothing is written when it must say: %s', async (cause, files) => {
  await expect(importFiles({ ...files, 'about_team.csv': 'name\nSam' })).rejects.toThrow(cause);
  expect((await readTables(service)).about_team).toEqual([]);
});

test('where there can be only one, only the given columns change, and only once', async () => {
  const contact = await insert(service, 'contact_info', { phone: '0000 0000', address: 'Sitra' });
  await insert(service, 'pages', {
    page_name: 'home',
    seo_title: 'Own',
    hero: { headline: 'Own' },
  });
  await insert(service, 'site_settings', { company_name: 'Own', logo_url: '/own.png' });
  await insert(service, 'page_content', { page_slug: 'about', section_identifier: 'hero_title' });
  const files = {
    'page_content.csv': 'page_slug,section_identifier,content_value\nabout,hero-title,Oak',
    'contact_info.json':
      '{"id": 1, "address": "", "Business Hours": {"Monday": "8:30 AM - 5:30 PM"}}',
    'pages.json': [{ page_name: 'home', hero: { background_image: 'oak.jpg' } }],
    'site_settings.csv': 'tagline,logo\nOak,gone.png',
    'oak.jpg': jpeg,
  };
  expect(await importFiles(files)).toMatchObject({
    added: 0,
    updated: 4,
    tables: {
      contact_info: [{ ...contact, business_hours_json: { monday: '08:30-17:30' } }],
      page_content: [{ section_identifier: 'hero_title', content_value: 'Oak' }],
      pages: [{ seo_title: 'Own', hero: { background_image: having('/imported/') } }],
      site_settings: [{ company_name: 'Own', tagline: 'Oak', logo_url: '/own.png' }],
    },
  });

  await query(`update pages set hero = '{}' where true`);
  await query('delete from page_content where true');
  const edited = await readTables(service);
  expect((await importFiles(files)).tables).toEqual(edited);
  const { tables } = await importFiles({ 'contact_info.csv': 'id,phone\n1,1700 0111' });
  expect(tables.contact_info).toEqual([{ ...edited.contact_info[0], phone: '1700 0111' }]);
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
