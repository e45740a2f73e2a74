import { expect, test } from 'vitest';
import { importerForFile, pairs } from './importer.ts';

const { target, importFiles } = await importerForFile();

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
