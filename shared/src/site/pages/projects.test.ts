import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { snapshotWith } from '../../content/test-snapshot.ts';
import { english } from '../../i18n/i18n.ts';
import { menuItemId } from '../menus/defaults.ts';
import { navigationOf } from '../menus/navigation.ts';
import { routeAt, siteOf } from './site.ts';

const siteUrl = 'https://joinery.test';
const fireDoors = 'fire-rated-doors-bahrain';

function siteWith(content, withheld = []) {
  const pictures = { find: (src) => ({ src }), socialCard: (src) => `/card/${src}` };
  const site = siteOf(snapshotWith(content, { withheld }), {
    siteUrl,
    apiUrl: '',
    i18n: english,
    pictures,
    warn() {},
  });
  return {
    ...site,
    page: (path) => routeAt(site, path).build(),
    listed: site.sitemap.map(({ path }) => path).filter((path) => path.startsWith('/projects')),
    header: navigationOf(site.menus).header.map(({ label }) => label),
  };
}

const project = (slug, more) => ({ id: slug, title: slug, slug, ...more });
const product_categories = [{ id: 'doors', category_name: 'Doors', category_slug: 'page' }];

/** The slugs that a visitor meets by following "Older" to the end. */
function walk(site, path) {
  const { cards, paging } = site.page(path);
  return [...cards.map(({ label }) => label), ...(paging.older ? walk(site, paging.older) : [])];
}

test.each([1, 2, 12, 13, 500])(
  'each of %i projects is once in the list and in its filter',
  (count) => {
    const slugs = ['page', 'product', 'trade', ...range(1000, 1500).map(String)].slice(0, count);
    const doors = slugs.filter((_, index) => index % 2 === 0);
    const site = siteWith({
      product_categories,
      projects: slugs.map((slug, index) => project(slug, { year: 2500 - index })),
      project_subjects: doors.map((project_id) => ({ project_id, product_id: 'doors' })),
    });
    expect(walk(site, '/projects')).toEqual(slugs);
    expect(walk(site, '/projects/product/page')).toEqual(doors);
    expect(site.page('/projects').filters.map((filter) => filter.count)).toEqual(
      count === 1 ? [] : [count, doors.length],
    );
    expect(new Set(site.routes.map(({ path }) => path)).size).toBe(site.routes.length);
    expect(site.page('/projects/page').kind).toBe('project');
    expect(site.page('/projects/product/page').head.isIndexed).toBe(false);
    expect(site.listed).toHaveLength(count + Math.ceil(count / 12));
  },
);

test('with no project, the list says so, and neither menus nor search engines are led to it', () => {
  const site = siteWith({});
  expect(site.page('/projects')).toMatchObject({
    empty: 'There are no projects to show yet.',
    head: { isIndexed: false },
  });
  expect(site.listed).toEqual([]);
  for (const offered of [site.menus, site.page('/'), site.page('/projects/404').back])
    expect(JSON.stringify(offered)).not.toContain('"/projects"');
});

test('a title and a slug are enough', () => {
  const page = siteWith({ projects: [project('stair')] }).page('/projects/stair');
  expect(page).toMatchObject({ facts: [], gallery: [], others: undefined, picture: undefined });
  expect(page.head.description).toMatch(/^stair: a finished job by /);
  expect(page.structuredData[0]).toMatchObject({ '@type': 'CreativeWork', name: 'stair' });
});

test.each([
  [{ before_image_url: 'b' }, ['b', 'b', undefined]],
  [{ after_image_url: 'a' }, ['a', undefined, undefined]],
  [{ before_image_url: 'b', after_image_url: 'a' }, ['a', 'b', 'a']],
])('%j gives the cover, before and after %j', (pictures, expected) => {
  const page = siteWith({ projects: [project('stair', pictures)] }).page('/projects/stair');
  expect([page.picture, page.before, page.after].map((one) => one?.src)).toEqual(expected);
  expect(page.head.socialImage.url).toBe(`${siteUrl}/card/${expected[0]}`);
});

test('asking names the project, and the product or trade that the visitor was looking at', () => {
  const site = siteWith({
    site_settings: [{ whatsapp_phone: '+973 3900 1234' }],
    product_categories,
    projects: [project('hall', { title: 'Oak & ash' })],
    project_subjects: [
      { project_id: 'hall', trade: fireDoors },
      { project_id: 'hall', product_id: 'doors' },
      { project_id: 'hall', product_id: 'a-draft' },
    ],
  });
  const { enquire, shows } = site.page('/projects/hall');
  const asked = (href) => Object.fromEntries(new URL(href, siteUrl).searchParams);
  expect(shows.map(({ href }) => href)).toEqual(['/product/page', `/${fireDoors}`]);
  expect(asked(enquire.quote)).toEqual({
    product: 'Doors',
    from: '/projects/hall',
    about: 'Oak & ash',
  });
  expect(asked(enquire.whatsApp).text).toContain(`Oak & ash\n${siteUrl}/projects/hall`);
  const [{ ask }] = site.page(`/projects/trade/${fireDoors}`).cards;
  expect(asked(ask)).toMatchObject({ product: 'Fire-Rated Doors', from: '/projects/hall' });
  expect(ask).toMatch(/#enquiry-doors-about$/);
});

test('a link follows a renamed project, and one to a draft is left out', () => {
  const story = '<p><a href="/projects/old">One</a> <a href="/projects/secret">Two</a></p>';
  const site = siteWith(
    {
      projects: [project('new', { story })],
      redirects: [{ from_path: '/projects/old', to_path: '/projects/new' }],
    },
    ['/projects/secret'],
  );
  expect(site.page('/projects/old').story).toBe(
    '<p><a href="/projects/old">One</a> <span>Two</span></p>',
  );
});

test.each([[[]], [[project('stair')]]])(
  'a page that the owner added at /projects heads the list %j',
  (projects) => {
    const site = siteWith({
      projects,
      pages: [{ id: 'own', page_name: 'projects', title: 'Our Jobs' }],
      page_content: [
        { page_slug: 'projects', section_identifier: 'body', content_value: '<p>Ours</p>' },
      ],
      menu_items: [{ menu: 'header', page_id: 'own' }],
    });
    expect(site.page('/projects')).toMatchObject({
      hero: { headline: 'Our Jobs', subheadline: undefined },
      body: '<p>Ours</p>',
      cards: projects.map(({ title }) => ({ label: title })),
      empty: undefined,
      head: { isIndexed: true },
    });
    expect(site.listed).toContain('/projects');
    expect(site.header).toEqual([...siteWith({}).header, 'Our Jobs']);
  },
);

test('the owner’s redirect from /projects, and its menu item, hold until a project is published', () => {
  const content = {
    redirects: [{ from_path: '/projects', to_path: '/about' }],
    menu_items: [
      { id: menuItemId('header', '/projects'), menu: 'header', link: '/projects', label: 'Jobs' },
    ],
  };
  expect(siteWith(content).page('/projects').kind).toBe('about');
  expect(siteWith(content).header).toContain('Jobs');
  expect(siteWith({ ...content, projects: [project('stair')] }).page('/projects').kind).toBe(
    'projects',
  );
});

test('the first project brings its menu item, and moves no other', () => {
  const menu_items = [{ menu: 'header', link: '/blog', position: 7 }];
  const before = siteWith({ menu_items }).header;
  expect(before.slice(-3)).toEqual(['Blog', 'About', 'Contact']);
  expect(siteWith({ menu_items, projects: [project('stair')] }).header).toEqual(
    before.toSpliced(2, 0, 'Projects'),
  );
});
