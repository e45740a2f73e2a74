import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { deleteAnyway, letGo } from '../../admin-pwa/src/data/store/answers.ts';
import { deleteRows, restorationOf, undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { readContent } from '../../admin-pwa/src/data/store/rows.ts';
import { departureOf } from '../../admin-pwa/src/editor/departure.ts';
import { saveMoves, undoMoves } from '../../admin-pwa/src/sections/redirects/save-moves.ts';
import { insert, sharedBackend } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';

const backend = await sharedBackend();
const [tablet, desktop] = [createDevice(backend), createDevice(backend)];

async function add(table, values) {
  const { id } = await insert(backend.admin, table, values);
  await tablet.sync();
  return { table, id, base: await tablet.row(table, id) };
}
const post = (slug, more) => add('blogs', { title: slug, slug, ...more });
const rule = (from_path, to_path) => add('redirects', { from_path, to_path });

const departure = async (row) =>
  departureOf(await readContent(tablet.store), [row], 'https://a.test');

async function remove(row, to) {
  const { forwarding } = await departure(row);
  return deleteRows(
    tablet.store,
    'Gone',
    [row],
    forwarding.operationsFor(to ?? forwarding.suggested),
  );
}

/** The stored redirects that mention these words, once everything has been sent. */
async function rulesAbout(words) {
  await tablet.sync();
  expect(await tablet.outbox()).toEqual({ flowing: [], parked: [] });
  const { data } = await backend.admin.from('redirects').select().throwOnError();
  const rules = data.map(({ from_path, to_path }) => `${from_path} ${to_path}`);
  return rules.filter((text) => text.includes(words)).toSorted();
}

test.each([
  ['blogs', { title: 'Elm', slug: 'elm' }, '/blog/elm', '/blog'],
  ['pages', { page_name: 'yew', title: 'Yew' }, '/yew', '/'],
  ['projects', { title: 'Fir', slug: 'fir' }, '/projects/fir', '/projects'],
  [
    'product_categories',
    { category_name: 'Ash', category_slug: 'ash' },
    '/product/ash',
    '/products',
  ],
  ['home_products', { category_name: 'Box', slug: 'box' }, '/product/box', '/products'],
  [
    'maintenance_categories',
    { category_name: 'Lime', category_slug: 'lime' },
    '/building-maintenance-services/lime',
    '/building-maintenance-services',
  ],
])(
  '%s: its visitors go to its list, and a restore leaves no trace',
  async (table, values, path, list) => {
    if (table === 'projects') await add(table, { title: 'Another', slug: 'another' });
    const row = await add(table, values);
    const former = `/old-${row.id}`;
    await rule(former, path);
    expect(await departure(row)).toMatchObject({ lost: [former], forwarding: { stillLost: [] } });
    await remove(row);
    expect((await tablet.outbox()).flowing).toHaveLength(1);
    const byId = 'category_name' in values ? [`${path.replace(/\w+$/, row.id)} ${path}`] : [];
    expect(await rulesAbout(path)).toEqual(
      [`${former} ${path}`, `${path} ${list}`, ...byId].toSorted(),
    );
    await queueChanges(tablet.store, [restorationOf(row, row.base)]);
    expect(await rulesAbout(path)).toEqual([`${former} ${path}`]);
  },
);

test('Undo takes the redirect off the device at once, sent or not', async () => {
  const row = await post('teak');
  for (const isSent of [false, true]) {
    const deletion = await remove(row);
    if (isSent) await tablet.sync();
    await undoDelete(tablet.store, deletion);
    expect(JSON.stringify((await readContent(tablet.store)).get('redirects'))).not.toContain(
      'teak',
    );
    expect(await rulesAbout('teak')).toEqual([]);
  }
});

test('a close match is suggested, and a draft is neither offered nor asked about', async () => {
  await post('oiling-walnut-tables');
  const draft = await post('secret', { is_draft: true });
  const { forwarding } = await departure(await post('oiling-walnut-tables-2'));
  expect(forwarding.suggested).toBe('/blog/oiling-walnut-tables');
  expect(JSON.stringify(forwarding.choices)).not.toMatch(/secret|tables-2/);
  expect(await departure(draft)).toEqual({ lost: [] });
});

test('a redirect that was not in use neither wakes up nor makes a circle', async () => {
  const [first, second, third] = [await post('pine-a'), await post('pine-b'), await post('pine-c')];
  await rule('/blog/pine-a', '/about');
  await rule('/blog/pine-b', '/about');
  await rule('/blog/pine-c', '/blog/pine-b');
  await remove(first, '');
  await remove(second, '/blog/pine-c');
  expect(await rulesAbout('pine')).toEqual(['/blog/pine-b /blog/pine-c']);
  await remove(third, '/blog');
  expect(await rulesAbout('pine')).toEqual(['/blog/pine-b /blog/pine-c', '/blog/pine-c /blog']);
});

test.each([
  ['keeping it makes no redirect', letGo, () => ({ title: 'New' }), () => []],
  [
    'the redirect follows its new address',
    deleteAnyway,
    (slug) => ({ slug: `${slug}-new` }),
    (path) => [`${path} ${path}-new`, `${path}-new /blog`],
  ],
  [
    'a draft gets none',
    deleteAnyway,
    (slug) => ({ slug: `${slug}-new`, is_draft: true }),
    () => [],
  ],
])('deleted here and changed there: %s', async (_name, answer, edit, expected) => {
  const slug = newId();
  const row = await post(slug);
  await remove(row, '/blog');
  await desktop.sync();
  await desktop.save('blogs', row.id, edit(slug));
  await desktop.sync();
  await tablet.sync();
  await answer(tablet.store, (await tablet.questions())[0]);
  expect(await rulesAbout(slug)).toEqual(expected(`/blog/${slug}`));
});

test('a page that takes a deleted one’s address can be deleted in its turn', async () => {
  await remove(await post('larch'), '/blog');
  await tablet.sync();
  await remove(await post('larch'), '/about');
  expect(await rulesAbout('larch')).toEqual(['/blog/larch /about']);
});

test('a deletion leaves alone the former redirect from its address that has since been edited', async () => {
  await remove(await post('alder'), '/blog');
  await tablet.sync();
  await backend.admin
    .from('redirects')
    .update({ from_path: '/old-alder' })
    .eq('from_path', '/blog/alder');
  await remove(await post('alder'), '/about');
  expect(await rulesAbout('alder')).toEqual(['/blog/alder /about', '/old-alder /blog']);
});

test('two devices that save one list offline are asked nothing, and it can be saved again after Undo', async () => {
  const list = [{ from: '/cedar', to: '/about', hasEndSlash: true }];
  await saveMoves(desktop.store, list);
  const saved = await saveMoves(tablet.store, list);
  await desktop.sync();
  expect(await rulesAbout('cedar')).toEqual(['/cedar /about']);
  await undoMoves(tablet.store, saved);
  expect(await rulesAbout('cedar')).toEqual([]);
  const [id] = Object.keys(await saveMoves(tablet.store, list));
  expect(await rulesAbout('cedar')).toEqual(['/cedar /about']);
  expect(await tablet.row('redirects', id)).toMatchObject({ has_end_slash: true });
});
