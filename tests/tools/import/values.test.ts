import { expect, test } from 'vitest';
import { having, importerForFile } from './importer.ts';

const { importFiles } = await importerForFile();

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
