// The tables that show the work and keep time, and how their rows find each other.
import { derivedId } from '@joinery/shared/content/derived-id';
import { pdfFactsOf } from '@joinery/shared/photos/pdf-facts';
import { readSite } from '@joinery/supabase/tools/import/read-site';
import { expect, test } from 'vitest';
import { vendorForFile } from '../../support/backend.ts';
import { having, importerForFile, jpeg, pairs, uuid } from './importer.ts';

const { service, target, run, importFiles } = await importerForFile();

const pdf = Buffer.from('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\n%%EOF\n');
const [fireDoors, pallets] = ['fire-rated-doors-bahrain', 'wooden-pallets-bahrain-saudi-arabia'];
const products = { 'product_categories.csv': 'id,name,slug\n7,Oak Doors,doors\n8,Beds,beds' };
const skipped = (notes) => notes.filter((note) => note.includes(': skipped: '));
const idOf = (rows, column, value) => rows.find((row) => row[column] === value).id;

const workshop = {
  ...products,
  'a.jpg': jpeg,
  'b, side.jpg': jpeg,
  'شهادة.pdf': pdf,
  'projects.csv': [
    'Name,Location,Year,Products,Trade,Photos',
    'Villa doors,Saar,March ٢٠٢٣,"Oak doors, beds",Fire doors,"a.jpg, b, side.jpg"',
    'Store,,,,,',
  ].join('\n'),
  'project_subjects.json': [{ project: 'Store', product_id: 7, trade: `/${pallets}` }],
  'Page photos.csv': 'Page,Photo\nWooden Pallets,a.jpg',
  'Reviews.csv': [
    'Customer,Review,Product,Project',
    'Ali,Good doors,https://old.example/product/doors/,',
    'Ali,<p>On time</p>,,Villa Doors',
  ].join('\n'),
  'notices.csv': 'Text,From,Until\nClosed for Eid,9 March 2047 2.30pm,12 March 2047\n```',
  'special_hours.csv':
    'Occasion,First day,Last day,Opens,Closes\nRamadan,25/03/2047,03/04/2047,20:00,01:00\nEid,04/04/2047,,Closed,Closed',
  'downloads.csv': 'Title,File,Page\nCertificate,شهادة.pdf,Fire doors',
};

test('a spreadsheet’s rows find each other by number, slug or name, and come in once', async () => {
  const { tables, notes } = await importFiles(workshop);
  expect(notes.filter((note) => !note.includes(': changed: '))).toEqual([]);
  const [villa, store] = ['Villa doors', 'Store'].map((name) =>
    idOf(tables.projects, 'title', name),
  );
  const [doors, beds] = ['doors', 'beds'].map((slug) =>
    idOf(tables.product_categories, 'category_slug', slug),
  );
  const subjects = [
    [villa, doors, ''],
    [villa, beds, ''],
    [villa, '', fireDoors],
    [store, doors, ''],
    [store, '', pallets],
  ];
  expect(tables.project_subjects.map(({ id }) => id).toSorted()).toEqual(
    subjects.map((key) => derivedId('project_subjects', ...key)).toSorted(),
  );
  const photo = { project_id: villa, image_url: having('/imported/') };
  expect(tables).toMatchObject({
    project_gallery: [photo, photo],
    page_gallery: [{ page_id: derivedId('pages', pallets) }],
    notices: { length: 1 },
    downloads: [{ trade: fireDoors, page_id: null }],
  });
  expect(
    tables.special_hours.toSorted((a, b) => a.starts_on.localeCompare(b.starts_on)),
  ).toMatchObject([
    { starts_on: '2047-03-25', ends_on: '2047-04-03', hours: '20:00-01:00' },
    { starts_on: '2047-04-04', ends_on: null, hours: 'Closed' },
  ]);
  expect(pairs(tables.projects, 'slug', 'year')).toEqual({ 'villa-doors': 2023, store: null });
  expect(pairs(tables.testimonials, 'quote', 'product_id')['Good doors']).toBe(doors);
  expect(pairs(tables.testimonials, 'quote', 'project_id')['On time']).toBe(villa);
  const [{ starts_at, ends_at }] = tables.notices;
  expect([starts_at, ends_at].map((time) => new Date(time).toISOString())).toEqual([
    '2047-03-09T11:30:00.000Z',
    '2047-03-12T21:00:00.000Z',
  ]);
  const [{ file_url }] = tables.downloads;
  expect(pdfFactsOf(file_url)).toEqual({ name: 'شهادة.pdf', bytes: pdf.length });
  expect(Buffer.from(await (await fetch(file_url)).arrayBuffer())).toEqual(pdf);

  expect(await importFiles(workshop)).toMatchObject({ added: 0, updated: 0, tables });

  // What the owner unticked stays so, and a namesake's new review is not taken for an old one.
  await service.from('project_subjects').delete().eq('trade', pallets).throwOnError();
  const reviews = workshop['Reviews.csv'].replace('\n', '\nAli,A third,,\n');
  const third = await importFiles({ ...workshop, 'Reviews.csv': reviews });
  expect(third.added).toBe(1);
  expect(third.tables.testimonials.map(({ quote }) => quote)).toContain('A third');
});

test('a row that cannot be right is named with its cause, and stops no other', async () => {
  const { tables, notes } = await importFiles({
    ...products,
    'a.pdf': pdf,
    'photo.pdf': jpeg,
    'projects.csv': 'title,year,product,trade\nHall,20,Cots,Plumbing\nHall,,,',
    'project_gallery.csv': 'project,image\nHall-3,a.jpg\nHall,a.jpg',
    'testimonials.csv': 'name,quote,product\nSam,Fine,Cots',
    'notices.csv': 'text,starts_at,ends_at\nA,after Eid,\nB,2047-03-09,2047-03-08',
    'downloads.csv':
      'title,file,product,trade\nA,photo.pdf,,\nB,gone.pdf,,\nC,a.pdf,Cots,\nD,a.pdf,Beds,pallets\nE,a.pdf,Beds,',
  });
  expect(skipped(notes).toSorted()).toEqual([
    having('downloads.csv:2: skipped: photo.pdf was not copied: The file is a picture'),
    having('there is no such file'),
    having('its product does not exist: “Cots”'),
    having('Give it a row for each'),
    having('starts_at “after Eid” cannot be read'),
    having('its ends_at is before its starts_at'),
    having('its project does not exist'),
    having('more than one project is called “Hall”'),
    having('projects.csv:2 (product): skipped: its product does not exist: “Cots”'),
    having('projects.csv:2 (trade): skipped: it names neither a product nor one of the four'),
  ]);
  expect(notes).toContainEqual(having('its product “Cots” is not here'));
  expect(tables).toMatchObject({
    projects: [{ year: null }, { year: null }],
    testimonials: [{ product_id: null }],
    downloads: [{ title: 'E' }],
    notices: [],
  });
});

test('a photo joins a page that is here already, and a slug means the folder’s own row', async () => {
  await importFiles({ 'pages.json': [{ page_name: 'care' }], 'projects.csv': 'title\nHall' });
  const { tables } = await importFiles({
    'a.jpg': jpeg,
    'pages.json': [{ id: uuid(1), page_name: 'care', title: 'Timber Care' }],
    'page_gallery.csv': `page_id,image_url\n${uuid(1)},a.jpg\nTimber care,a.jpg`,
    'projects.csv': 'title,slug\nSchool hall,hall',
    'project_gallery.csv': 'project,photo\nhall,a.jpg',
  });
  const [{ id: page_id }] = tables.pages;
  expect(tables.page_gallery).toMatchObject([{ page_id }, { page_id }]);
  expect(tables.project_gallery[0].project_id).toBe(idOf(tables.projects, 'title', 'School hall'));
});

test('what a project lists is its own, whatever it and the others are called', async () => {
  const files = {
    ...products,
    'projects.csv': [
      'title,slug,place,products',
      'Kitchen,,Saar,doors',
      'Kitchen,,Riffa,beds',
      '2023,,Isa Town,"[""doors""]"',
      'Hall,,Budaiya,beds',
      'School,hall,Sitra,doors',
    ].join('\n'),
  };
  const { tables, notes } = await importFiles(files);
  const places = pairs(tables.projects, 'id', 'place');
  const slugs = pairs(tables.product_categories, 'id', 'category_slug');
  expect(skipped(notes)).toEqual([]);
  expect(
    tables.project_subjects
      .map(({ project_id, product_id }) => `${places[project_id]} ${slugs[product_id]}`)
      .toSorted(),
  ).toEqual(['Budaiya beds', 'Isa Town doors', 'Riffa beds', 'Saar doors', 'Sitra doors']);
  expect(await importFiles(files)).toMatchObject({ added: 0, tables });
});

test('a download knows a trade by its page’s own id, and is told from a namesake by its file', async () => {
  const files = (...names) => ({
    'a.pdf': pdf,
    'b.pdf': pdf,
    'pages.json': [{ id: uuid(1), page_name: pallets }],
    'downloads.json': names.map((file_url) => ({ title: 'Sizes', file_url, page_id: uuid(1) })),
  });
  await importFiles(files('a.pdf'));
  const { downloads } = (await importFiles(files('b.pdf', 'a.pdf'))).tables;
  expect(downloads.map(({ file_url }) => pdfFactsOf(file_url).name).toSorted()).toEqual([
    'a.pdf',
    'b.pdf',
  ]);
  expect(downloads[0]).toMatchObject({ trade: pallets, page_id: null });
});

test('a form’s label neither turns dinars into fils nor gives away a draft', async () => {
  const { tables, notes } = await importFiles({
    'product_categories.csv':
      'Name,Slug,Price from,Save as a draft\nOak,Not Yet,120,yes\nAsh,,,✓\nTeak,,,no',
  });
  expect(notes).toContainEqual(having('no column for “Price from”'));
  expect(pairs(tables.product_categories, 'category_name', 'is_draft')).toEqual({
    Oak: true,
    Ash: true,
    Teak: false,
  });
  expect(tables.redirects).toEqual([]);
});

test('only a row that was waiting for a time still to come arrives scheduled', async () => {
  const files = {
    'blogs.csv': [
      'post_title,post_name,post_date,post_status,post_password',
      'Soon,Not Yet,2047-03-20 09:30:00,future,',
      'Missed,missed,2024-03-20 09:30:00,future,',
      'Locked,locked,2047-03-20 09:30:00,future,secret',
      'Unfinished,unfinished,2047-03-20 09:30:00,draft,',
    ].join('\n'),
    'projects.json': [
      { title: 'Soon', slug: 'Not Yet', publish_at: '2047-03-20T06:30:00Z' },
      { title: 'Draft', is_draft: true, publish_at: '20 March 2047, 9:30 am' },
      { title: 'Late', is_draft: true, publish_at: '2024-03-20' },
    ],
  };
  const { tables } = await importFiles(files);
  const due = expect.toSatisfy((time) => Date.parse(time) === Date.parse('2047-03-20T06:30Z'));
  expect(pairs(tables.blogs, 'title', 'publish_at')).toEqual({
    Soon: due,
    Missed: null,
    Locked: null,
    Unfinished: null,
  });
  expect(pairs(tables.projects, 'title', 'publish_at')).toEqual({
    Soon: due,
    Draft: due,
    Late: null,
  });
  expect(await importFiles(files)).toMatchObject({ added: 0, updated: 0 });
  const { data } = await target.visitor.rpc('site_snapshot').throwOnError();
  expect(data.tables).toMatchObject({ blogs: [], projects: [], redirects: [] });
});

const oldTables = {};
const oldUrl = await vendorForFile(({ path }) => {
  const { pathname, searchParams } = new URL(path, 'http://old');
  if (pathname.startsWith('/storage/')) return new Response(pathname.endsWith('.pdf') ? pdf : jpeg);
  const rows = oldTables[pathname.replace('/rest/v1/', '')] ?? [];
  return Response.json(rows.slice(Number(searchParams.get('offset'))));
});

test('a running site’s projects and downloads come with their files', async () => {
  const stored = `${oldUrl}/storage/v1/object/public`;
  const project_id = uuid(1);
  Object.assign(oldTables, {
    projects: [{ id: project_id, title: 'Hall', slug: 'hall', is_draft: false, publish_at: null }],
    project_gallery: [{ id: uuid(2), project_id, image_url: `${stored}/projects/a.jpg` }],
    project_subjects: [{ id: uuid(3), project_id, product_id: null, trade: pallets }],
    downloads: [
      { id: uuid(4), title: 'Sizes', file_url: `${stored}/downloads/x.pdf#name=Our+sizes.pdf` },
    ],
  });
  const read = (report) => readSite(oldUrl, 'sb_publishable_old', report);
  const { tables, notes } = await run(read, { projectUrl: oldUrl });
  expect(notes).toEqual([]);
  expect(tables).toMatchObject({
    project_gallery: [{ project_id, image_url: having('/imported/') }],
    project_subjects: [{ project_id, trade: pallets }],
    downloads: [{ file_url: expect.stringMatching(/imported.*#name=Our\+sizes\.pdf&bytes=/) }],
  });
  expect(await run(read, { projectUrl: oldUrl })).toMatchObject({ added: 0, updated: 0 });
});

test('another site’s “Added by” is not taken for an account', async () => {
  await importFiles({ 'projects.csv': 'Name,Added by\nMajlis,Ali' });
  const { data } = await service.from('projects').select('added_by').eq('title', 'Majlis');
  expect(data).toEqual([{ added_by: null }]);
});
