import { publicTables } from '@joinery/shared/content/content-types';
import { byPosition } from '@joinery/shared/content/order';
import { checkContent } from '@joinery/shared/review/check-content';
import { isEmpty, planRemoval } from '@joinery/shared/sample/removal';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { toFormat2 } from '@joinery/shared/sync/formats/format-2';
import { beforeEach, expect, test } from 'vitest';
import { letGo } from '../../admin-pwa/src/data/store/answers.ts';
import { menuChanges } from '../../admin-pwa/src/data/store/in-menu.ts';
import { menusIn } from '../../admin-pwa/src/data/store/menus.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { saveOrder } from '../../admin-pwa/src/data/store/positions.ts';
import { readContent } from '../../admin-pwa/src/data/store/rows.ts';
import { snapshotOf } from '../../admin-pwa/src/data/store/snapshot.ts';
import {
  readRemoval,
  removeSample,
  undoRemoval,
} from '../../admin-pwa/src/features/sample/remove-sample.ts';
import { insert, sharedBackend, siteUrl } from '../support/backend.ts';
import { backUp, emptyProject, restore } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';
import { parseSnapshot } from '../support/parse-snapshot.ts';
import { insertSample, sampleRows } from '../support/sample-rows.ts';
import { temporaryFolder } from '../support/stack.ts';

let backend, tablet;

beforeEach(async () => {
  backend = await sharedBackend();
  await insertSample(backend.service);
  tablet = createDevice(backend);
  await tablet.sync();
});

const published = async () =>
  parseSnapshot((await backend.visitor.rpc('site_snapshot').throwOnError()).data);
const onDevice = async () => snapshotOf(await readContent(tablet.store));
const slugsIn = ({ tables }) =>
  tables.product_categories.map((row) => row.category_slug).toSorted();
const idOf = async (slug) =>
  (await onDevice()).tables.product_categories.find((row) => row.category_slug === slug).id;
const change = (table, values, column, value) =>
  backend.admin.from(table).update(values).eq(column, value).throwOnError();

/** Every page as a visitor gets it, but for its dates. */
function pagesOf(snapshot) {
  const { routes } = outlineOf({ ...snapshot, changeDates: {} }, siteUrl);
  return Object.fromEntries(routes.map((route) => [route.path, route.build()]));
}

async function syncAll() {
  do await tablet.sync();
  while ((await tablet.outbox()).flowing.length > 0);
}

test('it all goes, offline too, and Undo brings back the same site', async () => {
  const before = await published();
  const changes = await removeSample(tablet.store);
  expect(await removeSample(tablet.store)).toEqual([]);
  const offline = await onDevice();
  await syncAll();

  for (const { tables } of [offline, await published()]) {
    const left = publicTables.filter((table) => tables[table].length > 0);
    expect(left).toEqual(['contact_info', 'pages', 'site_settings']);
    expect(JSON.stringify(tables)).not.toMatch(/sample|example|0000 000|Road|\p{Script=Arabic}/iu);
  }
  const deleted = await backend.query(
    'select distinct table_name from sync.log where is_latest and data is null and taken_by is null order by 1',
  );
  expect(
    deleted.map((row) => row.table_name),
    'what Trash lists',
  ).toEqual([
    'about_team',
    'blogs',
    'home_services',
    'maintenance_categories',
    'page_gallery',
    'product_categories',
    'projects',
  ]);

  await undoRemoval(tablet.store, changes);
  expect(pagesOf(await onDevice())).toEqual(pagesOf(before));
  await syncAll();
  expect(pagesOf(await published())).toEqual(pagesOf(before));
  expect(await removeSample(tablet.store)).toHaveLength(changes.length);
});

test('what the owner has changed or linked to stays whole, and no link dies', async () => {
  const { admin } = backend;
  const image_url = `${backend.apiUrl}/storage/v1/object/public/product-gallery/own.avif`;
  const { tables: sample } = await published();
  const [first, second, third, fourth, fifth, sixth, seventh, eighth] = sample.product_categories;
  await change('product_categories', { is_draft: true }, 'id', first.id);
  await change('product_category_details', { seo_block_tags: null }, 'category_id', second.id);
  await insert(admin, 'product_gallery', { category_id: third.id, image_url });
  await insert(admin, 'redirects', {
    from_path: '/old',
    to_path: `/product/${fourth.category_slug}`,
  });
  const body_content = `<a href="/product/${fifth.category_slug}-bahrain">Ours</a>`;
  await insert(admin, 'blogs', { title: 'Own', slug: 'own', body_content });
  await insert(admin, 'menu_items', { menu: 'header', product_id: sixth.id });
  await change('about_team', { position: 9 }, 'name', 'Sam Example');
  await change('contact_info', { phone: '+973 1700 0111' }, 'email', 'workshop@example.com');
  const home = sample.pages.find(({ page_name }) => page_name === 'home');
  const faq = home.faq.slice(1);
  await change('pages', { hero: { ...home.hero, headline: 'Ours' }, faq }, 'id', home.id);
  await tablet.sync();
  await tablet.save('product_categories', seventh.id, { product_name: 'Unsent' });
  const form = {
    table: 'product_categories',
    id: eighth.id,
    base: eighth,
    values: { alt_text: 'Ha' },
  };
  await tablet.store.drafts.put(form);

  const { kept } = await readRemoval(tablet.store);
  expect(
    Object.fromEntries(kept.map(({ row, reason, by }) => [row.id, `${reason} ${by.table}`])),
  ).toEqual({
    [first.id]: 'changed product_categories',
    [second.id]: 'changed product_category_details',
    [third.id]: 'changed product_gallery',
    [fourth.id]: 'linked redirects',
    [fifth.id]: 'linked blogs',
    [sixth.id]: 'changed menu_items',
    [seventh.id]: 'changed product_categories',
    [eighth.id]: 'unfinished product_categories',
  });
  const before = await onDevice();
  await removeSample(tablet.store);
  await syncAll();

  const after = await published();
  const staying = [second, third, fourth, fifth, sixth, seventh, eighth];
  expect(slugsIn(after)).toEqual(slugsIn({ tables: { product_categories: staying } }));
  for (const table of ['product_category_details', 'product_gallery', 'home_products']) {
    const own = before.tables[table].filter((row) =>
      staying.some((one) => one.id === row.category_id),
    );
    expect(new Set(after.tables[table]), table).toEqual(new Set(own));
  }
  expect(after.tables).toMatchObject({
    about_team: [],
    site_settings: [{ company_name: null, primary_phone: '+973 1700 0111', whatsapp_phone: null }],
    contact_info: [{ phone: '+973 1700 0111', email: null }],
  });
  const { hero, faq: questions } = after.tables.pages.find((page) => page.id === home.id);
  expect([hero, questions]).toEqual([{ headline: 'Ours' }, faq]);
  expect(checkContent(after, siteUrl, []).filter(({ kind }) => kind === 'link')).toEqual([]);
});

test('one small change keeps a product whole, also after a backup is restored', async () => {
  const { tables } = await published();
  const photosOf = (id) =>
    tables.product_gallery.filter((row) => row.category_id === id).toSorted(byPosition());
  const photo = (id, index, values) =>
    tablet.save('product_gallery', photosOf(id)[index].id, values);
  const edits = [
    ({ id }) =>
      queueChanges(
        tablet.store,
        menuChanges(menus, { table: 'product_categories', id, name: id }, false),
      ),
    ({ id }) =>
      tablet.remove(
        'home_products',
        tables.home_products.find((tile) => tile.category_id === id).id,
      ),
    ({ id }) => tablet.save('product_categories', id, { price_from_fils: 45_000 }),
    ({ id }) => tablet.save('product_categories', id, { group_name: 'Doors' }),
    ({ id, category_image_url: url }) =>
      tablet.save('product_categories', id, { category_image_url: `${url}#focus=9,9` }),
    ({ id }) => photo(id, 0, { alt_text: 'Ours' }),
    ({ id }) => saveOrder(tablet.store, 'product_gallery', 'Order', photosOf(id).toReversed()),
    ({ id }) => tablet.remove('product_gallery', photosOf(id)[1].id),
  ];
  const menus = menusIn(await readContent(tablet.store), siteUrl);
  const isOnHome = ({ id }) => tables.home_products.some(({ category_id }) => category_id === id);
  // The menu knows this one by an older address.
  const inMenu = tables.product_categories.find(
    (row) => row.category_slug === 'dining-table-with-chairs',
  );
  const onHome = tables.product_categories.find((row) => row !== inMenu && isOnHome(row));
  const others = tables.product_categories.filter((row) => row !== inMenu && row !== onHome);
  const product_categories = [inMenu, onHome, ...others].slice(0, edits.length);
  for (const [index, edit] of edits.entries()) await edit(product_categories[index]);
  await syncAll();
  const before = await published();

  using folder = temporaryFolder();
  await backUp(backend.service, `${folder.path}/backup.zip`);
  await emptyProject(backend.query);
  await restore(backend.service, `${folder.path}/backup.zip`);
  tablet = createDevice(backend);
  await tablet.sync();
  await removeSample(tablet.store);
  await syncAll();

  const after = await published();
  expect(slugsIn(after)).toEqual(slugsIn({ tables: { product_categories } }));
  const isKept = ({ category_id }) => product_categories.some(({ id }) => id === category_id);
  for (const table of ['product_category_details', 'product_gallery', 'home_products'])
    expect(new Set(after.tables[table]), table).toEqual(
      new Set(before.tables[table].filter(isKept)),
    );
});

test('an example project or post that the owner has touched stays, with its products', async () => {
  const { tables } = await published();
  const named = (word) => tables.projects.find(({ slug }) => slug.includes(word));
  const [kitchen, doors, room] = ['kitchen', 'doors', 'dressing'].map(named);
  await tablet.save('projects', kitchen.id, { place: 'Riffa' });
  await backend.admin.from('project_subjects').delete().eq('project_id', doors.id).throwOnError();
  const product_id = await idOf('teapoy');
  await insert(backend.admin, 'project_subjects', { project_id: doors.id, product_id });
  await insert(backend.admin, 'testimonials', { quote: 'Fine', name: 'A', project_id: room.id });
  const own = await insert(backend.admin, 'projects', { title: 'Ours', slug: 'ours' });
  const shown = { project_id: own.id, product_id: await idOf('showcases') };
  await insert(backend.admin, 'project_subjects', shown);
  const post = tables.blogs.find(({ slug }) => slug.includes('outdoor-teak'));
  await tablet.save('blogs', post.id, { excerpt: 'Ours' });
  const [photo] = tables.page_gallery;
  await tablet.save('page_gallery', photo.id, { caption: 'Ours' });
  await syncAll();

  const { kept } = await readRemoval(tablet.store);
  expect(kept.find(({ row }) => row.id === shown.product_id)).toMatchObject({
    reason: 'linked',
    by: { row: { title: 'Ours' } },
  });
  const before = await published();
  await removeSample(tablet.store);
  await syncAll();

  expect(await tablet.questions()).toEqual([]);
  const after = await published();
  expect(new Set(after.tables.projects.map(({ id }) => id))).toEqual(
    new Set([kitchen, doors, room, own].map(({ id }) => id)),
  );
  expect(slugsIn(after)).toEqual([
    'kitchen-cabinets',
    'patio-furniture',
    'showcases',
    'teapoy',
    'walk-in-closets-bahrain',
    'wardrobes',
  ]);
  for (const table of ['project_gallery', 'project_subjects'])
    expect(new Set(after.tables[table]), table).toEqual(
      new Set(before.tables[table].filter((row) => row.project_id !== named('reception').id)),
    );
  expect(after.tables.page_gallery).toMatchObject([{ id: photo.id }]);
});

test('the Menus screen lists “Projects” only while a project is published', async () => {
  const labels = async () =>
    menusIn(await readContent(tablet.store), siteUrl).lists.header.map(({ label }) => label);
  expect(await labels()).toContain('Projects');
  for (const { id } of (await onDevice()).tables.projects)
    await tablet.save('projects', id, { is_draft: true });
  expect(await labels()).not.toContain('Projects');
});

test('an example project still goes after a product that it showed was deleted', async () => {
  await tablet.remove('product_categories', await idOf('wardrobes'));
  await removeSample(tablet.store);
  await syncAll();
  expect((await published()).tables.projects).toEqual([]);
});

test('a late Undo leaves what the owner has written since, and asks nothing', async () => {
  const { tables } = await published();
  const changes = await removeSample(tablet.store);
  await tablet.save('site_settings', tables.site_settings[0].id, { company_name: 'Ours' });
  await undoRemoval(tablet.store, changes);
  await undoRemoval(tablet.store, changes);
  await syncAll();

  expect(await tablet.questions()).toEqual([]);
  const after = await published();
  expect(after.tables.site_settings).toEqual([
    { ...tables.site_settings[0], company_name: 'Ours' },
  ]);
  expect(new Set(after.tables.product_gallery)).toEqual(new Set(tables.product_gallery));
});

test('an edit made elsewhere meanwhile holds back only its own page', async () => {
  const [doors, wardrobes] = [await idOf('western-doors'), await idOf('wardrobes')];
  await removeSample(tablet.store);
  await change('product_category_details', { description: '<p>Ours</p>' }, 'category_id', doors);
  await insert(backend.admin, 'product_gallery', { category_id: wardrobes, image_url: 'own.avif' });
  await syncAll();

  const questions = await tablet.questions();
  expect(questions.map(({ kind }) => kind)).toEqual(['deleted-here', 'deleted-here']);
  for (const question of questions) await letGo(tablet.store, question);
  expect(await tablet.store.outbox.count()).toBe(0);
  const after = await published();
  expect(slugsIn(after)).toEqual(['wardrobes', 'western-doors']);
  expect(after.tables.product_gallery).toHaveLength(5);
  expect(isEmpty(await readRemoval(tablet.store))).toBe(true);
});

test('what the owner has translated stays, and the sample’s other Arabic goes', async () => {
  const faq_ar = [{ question: 'هل توصلون؟', answer: 'نعم.' }];
  await change('product_categories', { category_name_ar: 'دواليب' }, 'category_slug', 'wardrobes');
  // "Still right" writes only a digest, which is no edit.
  await change('product_categories', { category_name_ar_digest: 'a.b' }, 'category_slug', 'teapoy');
  await change('pages', { faq_ar }, 'page_name', 'home');
  const renamed = { company_name: 'Oak and Ash', tagline_ar: 'أبواب تدوم' };
  await change('site_settings', renamed, 'company_name', 'Example Joinery');
  await tablet.sync();
  await removeSample(tablet.store);

  const after = await onDevice();
  expect(slugsIn(after)).toEqual(['wardrobes']);
  const home = after.tables.pages.find((page) => page.page_name === 'home');
  expect(home).toMatchObject({ hero: null, hero_ar: null, faq: expect.any(Array), faq_ar });
  expect(after.tables.site_settings).toMatchObject([
    { ...renamed, company_name_ar: null, tagline: null },
  ]);
});

test('the first release’s sample, which lacks the newer columns, is recognised too', async () => {
  const tables = await sampleRows();
  for (const [table, rows] of Object.entries(tables))
    for (const row of rows) Object.assign(row, toFormat2.addedColumns[table]);
  const { going, clearing, kept } = planRemoval(new Map(Object.entries(tables)));
  const present = await readRemoval(tablet.store);
  expect([going.length, clearing.length, kept]).toEqual([
    present.going.length,
    present.clearing.length,
    [],
  ]);
  expect(JSON.stringify(tables)).not.toMatch(/\p{Script=Arabic}/u);
});
