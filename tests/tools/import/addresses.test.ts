import { readTables } from '@joinery/supabase/tools/stored';
import { expect, test } from 'vitest';
import { insert } from '../../support/backend.ts';
import { sampleRows } from '../../support/sample-rows.ts';
import { having, importerForFile, pairs } from './importer.ts';

const { service, query, importFiles } = await importerForFile();

const sample = await sampleRows();
const sampleOf = (table, index = 0) => sample[table][index];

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
  const { slug } = await insert(service, 'blogs', sampleOf('blogs'));
  await insert(service, 'blogs', { title: 'Own', slug: 'ash' });
  const { tables } = await importFiles({ 'blogs.csv': `title,slug\nOak,${slug}\nAsh,ash` });
  expect(Object.fromEntries(tables.blogs.map((row) => [row.slug, row.title]))).toEqual({
    [slug]: 'Oak',
    ash: 'Own',
    'ash-2': 'Ash',
  });
});

/** Some of the sample's products, each with its details and a photo. */
async function addSampleCategories(count) {
  const rows = [];
  for (let index = 0; index < count; index++) {
    const values = sampleOf('product_categories', index);
    rows.push(await insert(service, 'product_categories', values));
    await insert(service, 'product_category_details', sampleOf('product_category_details', index));
    await insert(service, 'product_gallery', sampleOf('product_gallery', index * 2));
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
  ['product_categories', { is_draft: true }],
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
