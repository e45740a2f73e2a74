// Seeded random edits, each run followed by a crawl of the served site. SEEDS=1-50 runs those seeds.
import { derivedId } from '@joinery/shared/content/derived-id';
import { links } from '@joinery/shared/content/links';
import { languageAt } from '@joinery/shared/routes/in-language';
import { tradeNames } from '@joinery/shared/routes/paths';
import { menuNames } from '@joinery/shared/site/menus/defaults';
import { createClient } from '@supabase/supabase-js';
import * as fc from 'fast-check';
import { v7 as newId } from 'uuid';
import { afterAll, expect, test } from 'vitest';
import { crawl } from '../support/crawl.ts';
import { mutation, pusher } from '../support/mutations.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { preparedFolder } from '../support/prepared-backend.ts';
import { isPublished, startStack } from '../support/stack.ts';

const data = preparedFolder();
const stack = await startStack(data.path);
afterAll(() => stack.stop().then(data.remove));
const admin = createClient(stack.apiUrl, stack.publishableKey, { auth: { persistSession: false } });
await admin.auth.signInWithPassword({ email: stack.adminEmail, password: stack.adminPassword });
const { statuses } = pusher(admin);
const image_url = await uploadPicture(
  admin,
  'home-products',
  await twoTone(8, 8).jpeg().toBuffer(),
);

// There are few slugs, so that rows collide and links often name a page that is or was there. The
// site's menus name two of them.
const slugs = ['wardrobes', 'kitchen-cabinets', 'oak', 'ash', 'teak'];
const prefixes = [
  '/product/',
  '/blog/',
  '/projects/',
  '/projects/product/',
  '/building-maintenance-services/',
  '/',
];
const menuLinks = links.menu_items.map(({ column, to }) => [column, to]);
const valuesOf = {
  product_categories: ({ slug }) => ({ category_name: slug, category_slug: slug }),
  maintenance_categories: ({ slug }) => ({ category_name: slug, category_slug: slug }),
  blogs: ({ slug, link }) => ({ title: slug, slug, body_content: `<a href="${link}">More</a>` }),
  projects: ({ slug, link }) => ({
    title: slug,
    slug,
    story: `<a href="${link}">More</a>`,
    story_ar: `<a href="${link}">المزيد</a>`,
  }),
  project_subjects: ({ pick }) => {
    const product_id = pick % 3 ? anyOf('product_categories', pick) : null;
    const trade = product_id ? null : tradeNames[pick % tradeNames.length];
    return { project_id: anyOf('projects', pick >> 2), product_id, trade };
  },
  pages: ({ slug, link }) => ({ page_name: slug, hero: { button_text: 'Go', button_link: link } }),
  home_services: ({ slug, link }) => ({ title: slug, link: stack.siteUrl + link }),
  home_products: ({ slug, idIn }) => ({
    category_id: idIn('product_categories'),
    category_name: slug,
    slug,
    image_url,
  }),
  home_blog_cards: ({ slug, idIn }) => ({ blog_id: idIn('blogs'), title: slug, slug }),
  menu_items: ({ slug, link, idIn, pick }) => {
    const [column, table] = menuLinks[(pick >> 2) % menuLinks.length];
    const id = idIn(table);
    const blank = Object.fromEntries(menuLinks.map(([other]) => [other, null]));
    const menu = menuNames[pick % menuNames.length];
    return { ...blank, menu, label: slug, [column]: id, link: id ? null : link };
  },
  redirects: ({ slug, link }) => ({ from_path: `/${slug}`, to_path: link }),
};
const drafted = new Set(['product_categories', 'maintenance_categories', 'blogs', 'projects']);

const steps = fc.record({
  action: fc.constantFrom('add', 'add', 'rename', 'draft', 'delete', 'restore'),
  table: fc.constantFrom(...Object.keys(valuesOf)),
  slug: fc.constantFrom(...slugs),
  link: fc.constantFrom(...prefixes.flatMap((prefix) => slugs.map((slug) => prefix + slug))),
  pick: fc.nat(999),
});

const ids = Object.fromEntries(Object.keys(valuesOf).map((table) => [table, []]));
const applied = new Set();
const appliedToProjects = new Set();

function anyOf(table, pick) {
  return ids[table][pick % ids[table].length] ?? null;
}

/** A project's link to what it shows has an id that follows from its values. */
function idFor(table, values) {
  if (table !== 'project_subjects') return newId();
  return derivedId(table, values.project_id ?? '', values.product_id ?? '', values.trade ?? '');
}

async function play({ action, table, slug, link, pick }) {
  const idIn = (other) => (pick % 2 ? null : ids[other][(pick >> 1) % ids[other].length]) ?? null;
  const values = valuesOf[table]({ slug, link, idIn, pick });
  const id = action === 'add' ? idFor(table, values) : ids[table][pick % ids[table].length];
  if (!id || (action === 'draft' && !drafted.has(table))) return;
  const { data: row } = await admin.from(table).select().eq('id', id).maybeSingle().throwOnError();
  if ((row === null) !== (action === 'add' || action === 'restore')) return;
  const operation = {
    add: { kind: 'create', values },
    rename: { kind: 'update', values },
    draft: { kind: 'update', values: { is_draft: !row?.is_draft } },
    delete: { kind: 'delete' },
    restore: { kind: 'restore' },
  }[action];
  const [status] = await statuses(mutation([{ table, id, base: row ?? {}, ...operation }]));
  if (status !== 'applied') return;
  applied.add(action);
  if (table === 'projects') appliedToProjects.add(action);
  if (action === 'add') ids[table].push(id);
}

async function deadLinks() {
  const { pages, read } = await crawl(stack);
  const listed = read('/sitemap.xml')
    .toString()
    .matchAll(/<loc>(.*?)<\/loc>/g);
  const paths = [
    ...pages.flatMap((page) => page.values('a[href]', 'href')),
    ...[...listed].map(([, address]) => address),
  ]
    .map((href) => new URL(href, stack.siteUrl))
    .filter(({ origin }) => origin === stack.siteUrl)
    .map(({ pathname }) => pathname);
  // Only the language switch may lead out of the Arabic edition.
  const arabicPages = pages.filter(({ path }) => languageAt(path) === 'ar');
  expect(arabicPages).toHaveLength(pages.length / 2);
  const dead = arabicPages
    .flatMap((page) => page.values('a[href^="/"]:not([lang], [href^="/pictures/"])', 'href'))
    .filter((href) => languageAt(href) !== 'ar');
  for (const path of new Set(paths)) {
    const { status } = await stack.get(path, { method: 'HEAD', redirect: 'follow' });
    if (status !== 200) dead.push(path);
  }
  return dead;
}

const [first, last = first] = (process.env.SEEDS ?? '1-3').split('-').map(Number);

test.each(Array.from({ length: last - first + 1 }, (_, index) => first + index))(
  'seed %i leaves no dead link',
  async (seed) => {
    const sampled = await fc.sample(steps, { seed, numRuns: 135, unbiased: true });
    // Every third step is a project's, so that they get through every kind in a few seeds.
    for (const [index, step] of sampled.entries())
      await play(index % 3 === 0 ? { ...step, table: 'projects' } : step);
    await expect.poll(() => isPublished(stack), { timeout: 60_000 }).toBe(true);
    expect(await deadLinks()).toEqual([]);
  },
);

test('every kind of step was applied', () => {
  expect([...applied].toSorted()).toEqual(['add', 'delete', 'draft', 'rename', 'restore']);
  expect(appliedToProjects).toEqual(applied);
  expect(ids.project_subjects).not.toEqual([]);
  expect(ids.menu_items).not.toEqual([]);
});
