// What the publisher holds after reading only the changes is what a full snapshot gives.
import { publicTables } from '@joinery/shared/content/content-types';
import { links } from '@joinery/shared/content/links';
import { dateKey } from '@joinery/shared/content/snapshot';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentSource } from '../../site/publish/content-source.ts';
import { rowChecks } from '../../site/publish/row-checks.ts';
import { insert, sharedBackend } from '../support/backend.ts';
import { emptyProject } from '../support/backups.ts';
import { exampleWith } from '../support/example-rows.ts';
import { parseSnapshot } from '../support/parse-snapshot.ts';

const backend = await sharedBackend();
const { query, service, visitor } = backend;

/** A source that keeps the text of each reply. */
function watchedSource() {
  const replies = [];
  const source = contentSource(backend, async (...request) => {
    const response = await fetch(...request);
    replies.push(await response.clone().text());
    return response;
  });
  return { source, replies };
}

const byId = (first, second) => (first.id < second.id ? -1 : 1);

function shown({ version, withheld, tables, changeDates }) {
  const dates = publicTables.flatMap((table) =>
    tables[table].map((row) => changeDates[dateKey(table, row)]),
  );
  return { version, withheld, tables, dates };
}

async function fullSnapshot() {
  const full = parseSnapshot((await visitor.rpc('site_snapshot').throwOnError()).data);
  for (const rows of Object.values(full.tables)) rows.sort(byId);
  return full;
}

const rowsOf = (table) => query(`select * from ${table} order by created_at, id`);
const pick = (list, choice) => list[choice % list.length];
const paged = { blogs: '/blog/', product_categories: '/product/', projects: '/projects/' };
const slugColumn = (table) => (table === 'product_categories' ? 'category_slug' : 'slug');
const tables = [
  ...Object.keys(paged),
  'product_gallery',
  'project_gallery',
  'project_subjects',
  'home_blog_cards',
  'downloads',
  'menu_items',
  'notices',
];

async function set(table, choice, values) {
  const row = pick(await rowsOf(table), choice);
  // The database refuses some of these, such as a slug that is taken, and then nothing has changed.
  if (row) await service.from(table).update(values(row)).eq('id', row.id);
}

async function add(table, choice) {
  const addOrReuse = async (to, row) => pick(await rowsOf(to), choice) ?? insert(service, to, row);
  const row = await exampleWith(addOrReuse, table);
  const link = pick(links[table], choice);
  if (link && !link.isRequired) row[link.column] = pick(await rowsOf(link.to), choice)?.id;
  if (table in paged) row[slugColumn(table)] = `slug-${choice % 4}`;
  await service.from(table).insert(row);
}

const edits = {
  add,
  async remove(table, choice) {
    const row = pick(await rowsOf(table), choice);
    if (row) await service.from(table).delete().eq('id', row.id);
  },
  toggleDraft: (table, choice) => set(table, choice, (row) => ({ is_draft: !row.is_draft })),
  toggleParent: (_table, choice) => edits.toggleDraft(pick(Object.keys(paged), choice), choice),
  async move(table, choice) {
    const link = pick(links[table], choice);
    const parent = link && pick(await rowsOf(link.to), choice + 1);
    if (parent) await set(table, choice, () => ({ [link.column]: parent.id }));
  },
  rename(_table, choice) {
    const table = pick(Object.keys(paged), choice);
    return set(table, choice, () => ({ [slugColumn(table)]: `slug-${choice % 5}` }));
  },
  link: (_table, choice) =>
    set('blogs', choice, () => ({
      content: `<p><a href="${pick(Object.values(paged), choice)}slug-${choice % 4}">See</a></p>`,
    })),
  upgrade: (_table, choice) =>
    query(`call sync.rewrite_rows('blogs', $$ data || '{"title": "Title ${choice}"}' $$)`),
  forget: () => emptyProject(query),
};

test('after any edits, the content that is held equals a full snapshot', async () => {
  const kinds = Object.keys(edits).flatMap((kind) =>
    Array(['forget', 'upgrade'].includes(kind) ? 1 : 8).fill(kind),
  );
  const edit = fc.tuple(fc.constantFrom(...kinds), fc.constantFrom(...tables), fc.nat(59));
  const seed = Number(process.env.SEED ?? 1);
  const rounds = await fc.sample(fc.array(edit, { minLength: 1, maxLength: 4 }), {
    seed,
    numRuns: 40,
  });
  const { source, replies } = watchedSource();
  const met = new Set();

  for (const round of rounds) {
    if ((await rowsOf('blogs')).length === 0)
      for (const table of tables) for (const choice of [0, 1, 2]) await add(table, choice);
    for (const [kind, table, choice] of round) await edits[kind](table, choice);
    replies.length = 0;
    const held = await source.snapshot();
    const full = await fullSnapshot();
    expect(shown(held), JSON.stringify(round)).toEqual(shown(full));
    if (held.withheld.length > 0) met.add('link to a draft');
    if (replies.length > 1) met.add('row that appeared');
    const names = ({ rows, faults }) => [rows.map(({ name }) => name), faults];
    expect(names(rowChecks(held.tables))).toEqual(names(rowChecks(full.tables)));

    // Any id in a reply is one that a visitor can read anyway.
    const readable = JSON.stringify(full.tables);
    const ids = replies.join().match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g) ?? [];
    expect(ids.filter((id) => !readable.includes(id))).toEqual([]);
  }
  expect([...met].toSorted()).toEqual(['link to a draft', 'row that appeared']);
}, 180_000);

test('an edit brings only its own row, and everything else stays the same object', async () => {
  await emptyProject(query);
  const kept = await insert(service, 'blogs', { title: 'Hinges', slug: 'hinges' });
  const edited = await insert(service, 'blogs', { title: 'Handles', slug: 'handles' });
  await insert(service, 'product_categories', { category_name: 'Gates' });
  const { source, replies } = watchedSource();
  const before = await source.snapshot();
  await service.from('blogs').update({ title: 'Knobs' }).eq('id', edited.id).throwOnError();
  const after = await source.snapshot();

  expect(replies[1]).toContain('Knobs');
  expect(replies[1]).not.toContain(kept.id);
  expect(after.tables.product_categories).toBe(before.tables.product_categories);
  expect(after.tables.blogs.filter((row) => before.tables.blogs.includes(row))).toMatchObject([
    { id: kept.id },
  ]);
});

test('content that is read in parts is still that of one moment', async () => {
  await emptyProject(query);
  await query(`insert into blogs (title, slug, content)
    select 'Post', 'post-' || n, repeat('oak ', 45000) from generate_series(1, 14) as n`);
  const between = [
    `update blogs set title = 'Renamed'`,
    `update blogs set is_draft = true where slug in ('post-1', 'post-14')`,
  ];
  const source = contentSource(backend, async (...request) => {
    const response = await fetch(...request);
    if (between.length > 0) await query(between.shift());
    return response;
  });
  const held = await source.snapshot();
  expect(held.tables.blogs.map(({ title }) => title)).toEqual(Array(12).fill('Renamed'));
  expect(shown(held)).toEqual(shown(await fullSnapshot()));
});

test('a notice comes and goes with the clock, though nothing writes to it', async () => {
  await emptyProject(query);
  const { source } = watchedSource();
  const texts = async () => (await source.snapshot()).tables.notices.map(({ text }) => text);
  const notice = { text: 'Closed', starts_at: '2900-01-01T00:00:00Z' };
  await insert(service, 'notices', notice);
  // The log does not see this, just as it does not see the clock move.
  const shift = (change) =>
    query(`do $$ begin
      alter table notices disable trigger user;
      update notices set ${change};
      alter table notices enable trigger user; end $$`);

  expect(await texts()).toEqual([]);
  await shift(`starts_at = '2000-01-01Z'`);
  expect(await texts()).toEqual(['Closed']);
  await shift(`ends_at = '2001-01-01Z'`);
  expect(await texts()).toEqual([]);
});

test('a draft cannot be had by asking for its id', async () => {
  const { id } = await insert(service, 'blogs', {
    title: 'Secret',
    slug: 'secret',
    is_draft: true,
  });
  await insert(service, 'blogs', { title: 'Open', slug: 'open' });
  const ask = async (request) =>
    (await visitor.rpc('site_changes', { request }).throwOnError()).data;
  const { epoch, version } = await ask({});
  const reply = await ask({ held: { epoch, ...version }, wanted: { blogs: [id] } });
  expect(JSON.stringify(reply)).not.toMatch(new RegExp(`Secret|${id}`));
});
