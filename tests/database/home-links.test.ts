// What the home page shows of a category or a post, and of the company's phone, as they change.
import { readFileSync } from 'node:fs';
import { english } from '@joinery/shared/i18n/i18n';
import { matchCategory } from '@joinery/shared/site/catalogue/match-category';
import { routeAt, siteOf } from '@joinery/shared/site/pages/site';
import { protocol } from '@joinery/shared/sync/protocol';
import { beforeEach, describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow, siteUrl } from '../support/backend.ts';
import { mutation, pusher } from '../support/mutations.ts';
import { parseSnapshot } from '../support/parse-snapshot.ts';

const { admin, visitor, service, query } = await backendForFile();
const { statuses } = pusher(admin);
const change = (table, { id }, values) =>
  admin.from(table).update(values).eq('id', id).throwOnError();
const send = (kind, table, base, values = {}, rest = {}) =>
  statuses(mutation([{ kind, table, id: base.id, base, values, ...rest }]));

async function site() {
  const snapshot = parseSnapshot((await visitor.rpc('site_snapshot').throwOnError()).data);
  const pictures = { find: (src) => ({ src }), socialCard() {} };
  return siteOf(snapshot, { siteUrl, apiUrl: '-', i18n: english, pictures, warn() {} });
}
async function shown(grid) {
  const home = routeAt(await site(), '/').build();
  return home[grid].items.map(({ label, href, picture }) => [label, href, picture?.src]);
}

const doors = { category_name: 'Doors', category_slug: 'doors', category_image_url: 'doors.jpg' };
const gates = { category_name: 'Gates', category_slug: 'gates', category_image_url: 'gates.jpg' };
const copied = { category_name: 'Doors', slug: 'doors', image_url: 'doors.jpg' };
let category;

beforeEach(async () => {
  for (const table of 'home_products home_blog_cards product_categories blogs redirects'.split(' '))
    await query(`delete from public.${table}`);
  // With no tile at all, the home page would fall back to the first categories.
  await insert(admin, 'home_products', {
    category_name: 'Z',
    slug: 'z',
    image_url: 'z',
    position: 1,
  });
  category = await insert(admin, 'product_categories', doors);
});
const tiles = async () => (await shown('products')).slice(0, -1);

describe.each([
  ['only a link', ({ id }) => ({ category_id: id })],
  ['a link and copies', ({ id }) => ({ category_id: id, ...copied })],
  ['only copies', () => copied],
])('a tile with %s', (_name, valuesFor) => {
  test('follows its category, and a device’s edit of it raises no question', async () => {
    const tile = await insert(admin, 'home_products', valuesFor(category));
    expect(await tiles()).toEqual([['Doors', '/product/doors', 'doors.jpg']]);
    await change('product_categories', category, gates);
    expect(await tiles()).toEqual([['Gates', '/product/gates', 'gates.jpg']]);
    expect(await query('select from_path, to_path from public.redirects')).toEqual([
      { from_path: '/product/doors', to_path: '/product/gates' },
    ]);

    expect(await send('update', 'home_products', tile, { category_name: 'Own' })).toEqual([
      'applied',
    ]);
    await change('product_categories', category, doors);
    expect(await tiles()).toEqual([['Own', '/product/doors', 'doors.jpg']]);
    expect(await send('delete', 'home_products', tile)).toEqual(['conflict']);
  });

  test('goes with its category, and comes back with it', async () => {
    await insert(admin, 'home_products', valuesFor(category));
    expect(await send('delete', 'product_categories', category, {}, { children: [] })).toEqual([
      'applied',
    ]);
    expect([await tiles(), (await site()).serves('/product/doors')]).toEqual([[], false]);
    await send('restore', 'product_categories', category);
    expect(await tiles()).toEqual([['Doors', '/product/doors', 'doors.jpg']]);
  });

  test('follows after it comes back from Trash', async () => {
    const tile = await insert(admin, 'home_products', valuesFor(category));
    await send('delete', 'home_products', tile);
    await change('product_categories', category, gates);
    await send('restore', 'home_products', tile);
    expect(await tiles()).toEqual([['Gates', '/product/gates', 'gates.jpg']]);
  });

  test('becomes a page of its own on a device that has not seen it linked', async () => {
    const tile = await insert(admin, 'home_products', valuesFor(category));
    await change('product_categories', category, { category_name: 'Gates' });
    const own = {
      category_id: null,
      category_name: 'Offers',
      slug: 'offers',
      image_url: 'doors.jpg',
    };
    expect(await send('update', 'home_products', tile, own)).toEqual(['applied']);
    expect(await tiles()).toEqual([['Offers', '/product/offers', 'doors.jpg']]);
    expect((await readRow(admin, 'product_categories', category.id)).category_slug).toBe('doors');
  });

  test('becomes a page of its own without moving its category', async () => {
    await admin
      .from('redirects')
      .insert({ from_path: '/old', to_path: '/product/doors' })
      .throwOnError();
    const tile = await insert(admin, 'home_products', valuesFor(category));
    const own = { category_id: null, category_name: 'Offers', slug: 'offers', image_url: 'o.jpg' };
    await change('home_products', tile, own);
    expect(await tiles()).toEqual([['Offers', '/product/offers', 'o.jpg']]);
    expect(await readRow(admin, 'product_categories', category.id)).toEqual(category);
    expect(routeAt(await site(), '/old').path).toBe('/product/doors');
  });
});

test('the database matches a tile to the category that the site does', async () => {
  for (const category_name of [
    'Modern Design Doors',
    'Outdoor Furniture',
    'TV Units',
    'خزائن مطبخ',
  ])
    await insert(admin, 'product_categories', { category_name });
  const { data: categories } = await admin.from('product_categories').select().order('created_at');
  const names = [
    'Western Wooden Doors',
    'outdoor  wooden furniture',
    'DOORS',
    'Wooden TV-unit',
    'خزائن',
    'Door',
    'Wood',
    'Beds',
  ];
  for (const category_name of names) {
    for (const slug of [null, 'doors']) {
      const [{ id }] = await query('select private.match_category($1, $2) as id', [
        category_name,
        slug,
      ]);
      const matched = matchCategory({ category_id: null, category_name, slug }, categories);
      expect(id, category_name).toBe(matched?.id ?? null);
    }
  }
});

test('a tile with no slug stays off the home page, and is hidden with a draft', async () => {
  const tile = await insert(admin, 'home_products', { ...copied, slug: null });
  await change('product_categories', category, gates);
  expect(await tiles()).toEqual([]);
  await change('product_categories', category, { is_draft: true });
  expect((await site()).serves(`/product/${tile.id}`)).toBe(false);
});

test('a card follows its post but for its own words, and goes with it', async () => {
  const post = await insert(admin, 'blogs', { title: 'Oak', slug: 'oak', featured_image_url: 'a' });
  await insert(admin, 'home_blog_cards', { blog_id: post.id, title: 'Read this', position: 1 });
  await insert(admin, 'home_blog_cards', { title: 'Oak', link: '/blog/oak', image: 'a' });
  await change('blogs', post, { title: 'Ash', slug: 'ash', featured_image_url: 'b' });
  expect(await shown('posts')).toEqual([
    ['Ash', '/blog/ash', 'b'],
    ['Read this', '/blog/ash', 'b'],
  ]);
  await send('delete', 'blogs', await readRow(admin, 'blogs', post.id));
  expect(await shown('posts')).toEqual([]);
});

test('a card that names no post leads to its link, or else to the blog', async () => {
  await insert(admin, 'home_blog_cards', { title: 'One', slug: 'one' });
  await insert(admin, 'home_blog_cards', { title: 'Two', slug: 'two', link: '/about' });
  expect((await shown('posts')).map(([, href]) => href)).toEqual(['/about', '/blog']);
});

const run = (statements) => query(`do $all$ begin ${statements}; end $all$`);
const migrate = (name) =>
  run(readFileSync(`supabase/migrations/20261229000${name}.sql`, 'utf8').replace(/;\s*$/, ''));
const phones = async () => {
  const { phone, topBarPhones } = (await site()).chrome.company;
  const mailed = (await service.rpc('company_contacts').throwOnError()).data.phone;
  const [stored] = await query(
    'select phone, primary_phone from public.contact_info, public.site_settings',
  );
  const main = [phone.label, mailed, stored.phone, stored.primary_phone];
  return [[...new Set(main)], topBarPhones.map(({ label }) => label)];
};

test('the main phone is one number, wherever it is changed, and the upgrade takes the later', async () => {
  const contact = await insert(admin, 'contact_info', { phone: '111111' });
  const settings = await insert(admin, 'site_settings', { primary_phone: '' });
  expect(await readRow(admin, 'contact_info', contact.id)).toEqual(contact);
  await change('site_settings', settings, { primary_phone: '222222' });
  expect(await phones()).toEqual([['222222'], ['222222']]);
  await change('contact_info', contact, { phone: '333333' });
  expect(await phones()).toEqual([['333333'], ['333333']]);

  await query('drop function private.share_main_phone cascade');
  await change('contact_info', contact, { phone: '444444' });
  await change('site_settings', settings, { tagline: 'Later, but not the phone' });
  await migrate('910_main_phone');
  expect(await phones()).toEqual([['444444'], ['444444', '333333']]);
});

test('the upgrade mends the tiles that the first release stored', async () => {
  await run(`
    drop function private.link_copies, private.copies_in, private.subject_of, private.linked_to,
      private.match_category, private.meaningful_words cascade;
    create function private.delete_with_draft() returns void language sql as '';
    alter table public.home_products drop constraint home_products_named_check,
      drop constraint home_products_category_id_fkey,
      add foreign key (category_id) references public.product_categories on delete set null`);
  const beds = await insert(admin, 'product_categories', {
    category_name: 'Beds',
    category_slug: 'beds',
  });
  const tile = (values) => insert(admin, 'home_products', values);
  await tile({ category_id: category.id, ...copied, image_url: 'own.jpg' });
  await tile({ category_id: category.id, category_name: 'No slug', image_url: 'n.jpg' });
  await tile({ category_id: beds.id, category_name: 'Beds', slug: 'beds', image_url: 'b.jpg' });
  await change('product_categories', category, gates);
  await admin.from('product_categories').delete().eq('id', beds.id).throwOnError();

  await migrate('900_home_links');
  expect(await tiles()).toEqual([['Gates', '/product/gates', 'own.jpg']]);
  const [latest] = (await admin.rpc('list_trash', { protocol }).throwOnError()).data.entries;
  expect(latest).toMatchObject({ id: beds.id, companions: { home_products: 1 } });
  await send('restore', 'product_categories', beds);
  expect((await tiles())[0]).toEqual(['Beds', '/product/beds', 'b.jpg']);
});
