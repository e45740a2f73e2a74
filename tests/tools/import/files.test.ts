import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '@joinery/supabase/tools/import/read-folder';
import { readTables } from '@joinery/supabase/tools/stored';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/stack.ts';
import { having, importerForFile } from './importer.ts';

const { service, run, importFiles, empty } = await importerForFile();

test('each file that is not read is named, and one file can be given alone', async () => {
  using folder = temporaryFolder();
  const at = (name) => join(folder.path, name);
  mkdirSync(at('more'));
  for (const name of [
    'blogs.csv',
    'blogs.xlsx',
    'site.WordPress.xml',
    'pages.png',
    'more/pages.csv',
  ])
    writeFileSync(at(name), 'title,slug\nOak,oak');
  const read = (path) => run((report) => readFolder(path, undefined, report));
  expect(await read(at('blogs.csv'))).toMatchObject({ added: 1, notes: [] });
  expect((await read(folder.path)).notes).toEqual([
    having('more/: ignored: the files in this folder are not read'),
    having('blogs.xlsx: ignored: blogs.csv is read in its place'),
    expect.stringMatching(/^site.WordPress.xml: ignored: .* as CSV/),
  ]);
  await expect(read(at('blogs.xlsx'))).rejects.toThrow('it is a workbook. Save each sheet as CSV');
});

const clean =
  'id,title,slug,date,excerpt\n1,باب خشب,door,2024-03-25,"Oak, ash; ""teak""\nand elm"\n2,Café,cafe,2024-04-03,\n';

test.each([
  ['Blogs (1).CSV', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['blogs.txt', Buffer.from(`\uFEFF${clean.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  ['blogs.csv', iconv.encode(clean, 'windows-1256')],
  [
    'blogs.csv',
    `sep=;\nOur posts;;\n\n${clean.replace(/,(?! )/g, ';').replace('id;title', ' ID ;Title')};;;;\n\n`,
  ],
  ['blogs.csv', clean.replace('2024-03-25', '3/25/24').replace('2024-04-03', '4/3/24')],
  [
    'blogs.jsonl',
    '{"id":1,"Title":"باب خشب","slug":"door","date":"25 Mar 2024","excerpt":"Oak, ash; \\"teak\\"\\nand elm"}\n{"id":2,"title":"Café","slug":"cafe","date":"2024-04-03","excerpt":null}\n',
  ],
])('a file saved another way (%#) gives the same as a clean one', async (name, content) => {
  const posts = async (files) =>
    (await importFiles(files)).tables.blogs.map((row) => ({ ...row, created_at: undefined }));
  const expected = await posts({ 'blogs.csv': clean });
  await empty();
  expect([expected.length, await posts({ [name]: content })]).toEqual([2, expected]);
});

test.each([
  ['blogs.csv:2: the date 03/04/2024 is ambiguous', { 'blogs.csv': 'title,date\nOak,03/04/2024' }],
  ['blogs.csv:3 has a quotation mark', { 'blogs.csv': 'title,slug\nOak,oak\n"Ash,ash\nElm,elm' }],
  ['no line that names the columns', { 'blogs.csv': '1,Oak,oak' }],
  ['blogs.json:2 is not valid JSON', { 'blogs.json': '[\n{"title": Oak}]' }],
  ['Save each sheet as CSV', { 'blogs.xlsx': 'PK' }],
  ['are both for blogs', { 'blogs.csv': 'title\nOak', 'blogs.json': [] }],
])('nothing is written when it must say: %s', async (cause, files) => {
  await expect(importFiles({ ...files, 'about_team.csv': 'name\nSam' })).rejects.toThrow(cause);
  expect((await readTables(service)).about_team).toEqual([]);
});

test('a guessed encoding is reported with a word as it was read, and plain ASCII is not', async () => {
  const { notes } = await importFiles({
    'about_team.csv': iconv.encode('name\nSam and José', 'windows-1252'),
    'blogs.csv': 'title,slug\nOak,oak',
  });
  expect(notes).toEqual([
    having(
      'about_team.csv: changed: it is not UTF-8, and was read as windows-1252, which gives “José”',
    ),
  ]);
});
