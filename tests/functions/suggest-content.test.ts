import { beforeEach, describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow, vendorForFile } from '../support/backend.ts';
import { completion, saying } from '../support/chat.ts';
import { silence } from '../support/vendor.ts';

const model = { asked: [], answer: undefined };
const url = await vendorForFile((request) => {
  model.asked.push(request);
  return model.answer();
});
const backend = await backendForFile({
  AI_API_URL: `${url}/v1/`,
  AI_API_KEY: 'key',
  AI_MODEL: 'stand-in',
  AI_TIMEOUT_SECONDS: '2',
  AI_REQUESTS: '3',
});
const { admin, visitor, query } = backend;
const table = 'product_categories';
const category = await insert(admin, table, { category_name: 'Doors' });
await insert(admin, 'product_category_details', {
  category_id: category.id,
  description: '<p>In <b>oak</b>, 44 mm thick.</p>',
});

async function ask(client = admin, wanted) {
  const body = { table, id: category.id, field: 'seo_title', ...wanted };
  const { data, response } = await client.functions.invoke('suggest-content', { body });
  return { status: response.status, ...(data ?? (await response.json())) };
}
const kept = () => query('select * from public.content_suggestions');

beforeEach(async () => {
  Object.assign(model, { asked: [], answer: () => saying('Oak doors') });
  for (const emptied of ['private.recent_uses', 'public.content_suggestions'])
    await query(`delete from ${emptied}`);
});

test('an answer is made from the record’s facts, kept apart as AI-written, and not published', async () => {
  const version = (await visitor.rpc('site_version')).data;
  model.answer = () => completion('```json\n{"text": "Oak doors,\\n44 mm"}\n```');
  expect((await ask()).status).toBe(200);

  const [{ path, headers, body }] = model.asked;
  expect([path, headers.authorization, JSON.parse(body).model]).toEqual([
    '/v1/chat/completions',
    'Bearer key',
    'stand-in',
  ]);
  expect(JSON.parse(JSON.parse(body).messages[1].content)).toEqual({
    kind: 'product',
    name: 'Doors',
    text: 'In oak , 44 mm thick.',
  });
  expect(await kept()).toMatchObject([
    {
      suggested_text: 'Oak doors, 44 mm',
      is_ai_written: true,
      model: 'stand-in',
      status: 'pending',
    },
  ]);
  expect([
    await readRow(admin, table, category.id),
    (await visitor.rpc('site_version')).data,
  ]).toEqual([category, version]);
});

const fault = (status, message) => Response.json({ error: { message } }, { status });

test.each([
  ['did not answer as a chat endpoint', () => new Response('<h1>Welcome</h1>')],
  ['not in the form asked for', () => completion('Certainly! Oak doors')],
  ['not in the form asked for', () => saying(' ')],
  ['cut short', () => completion('{"text": "Oak', { finish_reason: 'length' })],
  ['the limit is 60', () => saying('Oak '.repeat(20))],
  ['markup or a link', () => saying('<script>Oak</script>')],
  ['a figure, 25, that is not in the record', () => saying('Oak doors, 25 years')],
  ['declined', () => completion(null, { refusal: 'I cannot help with that' })],
  ['did not accept AI_API_KEY', () => fault(401, 'Incorrect API key provided: key')],
  ['429. Quota used', () => fault(429, 'Quota used')],
  ['could not be reached', () => undefined],
  ['did not answer within 2 s', silence],
])('nothing is kept when it says: %s', async (cause, answer) => {
  model.answer = answer;
  expect(await ask()).toMatchObject({ status: 502, error: expect.stringContaining(cause) });
  expect(await kept()).toEqual([]);
});

test('the model is not asked past the hourly limit', async () => {
  const replies = await Promise.all([ask(), ask(), ask(), ask()]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 200, 200, 429]);
  expect(model.asked).toHaveLength(3);
});

test('the model is not asked for anyone but an administrator, nor about any other table', async () => {
  const replies = [
    await ask(visitor),
    await ask((await backend.newAccount()).client),
    await ask(admin, { table: 'contact_form_submissions' }),
    await ask(admin, { field: 'excerpt' }),
    await ask(admin, { id: crypto.randomUUID() }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([401, 403, 400, 400, 404]);
  expect(model.asked).toEqual([]);
});

describe('a translation', async () => {
  const english =
    '<p>Our <b>oak</b> doors are 44 mm thick, and each is made by hand in the workshop and then fitted by the same joiners. <a href="/about">About us</a></p><img src="a.jpg" alt="A door">';
  const arabic =
    '<p><a href="/about">من نحن</a>: أبوابنا من <b>البلوط</b> بسماكة 44 مم، نصنعها يدويًا في الورشة ويركبها النجارون أنفسهم.</p><img alt="باب" src="a.jpg">';
  const post = await insert(admin, 'blogs', {
    title: 'Oak',
    slug: 'oak',
    body_content: english,
    content: 'Oak '.repeat(6000),
  });
  const translate = (field) => ask(admin, { table: 'blogs', id: post.id, field });

  test('keeps the markup, runs from the right, has Western digits, and waits for a person', async () => {
    model.answer = () =>
      saying(arabic.replace('44', '٤٤').replace('<p>', '<p dir="ltr" lang="en-GB">'));
    expect((await translate('body_content_ar')).status).toBe(200);
    expect(JSON.parse(JSON.parse(model.asked[0].body).messages[1].content)).toEqual({
      text: english,
    });
    expect(await kept()).toMatchObject([{ suggested_text: arabic, status: 'pending' }]);
    expect(await readRow(admin, 'blogs', post.id)).toEqual(post);
  });

  test('of a hero is given only its words, and must have them all', async () => {
    const hero = { headline: 'Doors', button_text: 'Call', button_link: '/contact' };
    const { id } = await insert(admin, 'pages', { page_name: 'about', hero });
    const wanted = { table: 'pages', id, field: 'hero_ar' };
    const words = { 'hero.button_text': 'اتصل', 'hero.headline': 'أبواب' };
    model.answer = () => saying({ 'hero.headline': 'أبواب' });
    expect((await ask(admin, wanted)).error).toContain('not in the form asked for');
    model.answer = () => saying({ ...words, 'hero.button_link': 'https://example.com' });
    expect(JSON.parse((await ask(admin, wanted)).suggestion.suggested_text)).toEqual(words);
    expect(model.asked[0].body).not.toContain('/contact');
  });

  test.each([
    ['not all in Arabic', 'body_content_ar', english],
    ['not all in Arabic', 'title_ar', 'Chêne'],
    ['not all in Arabic', 'title_ar', 'یک درخت'],
    ['changed the markup', 'body_content_ar', arabic.replace('/about', '/elsewhere')],
    ['changed the markup', 'body_content_ar', arabic.replace(/<img.*/, '')],
    ['changed the markup', 'body_content_ar', arabic.replace('<b>', '<b onclick="go()">')],
    ['changed the markup', 'body_content_ar', arabic.replace('alt="باب"', 'alt=""')],
    ['changed the markup', 'title_ar', 'البلوط www.example.com'],
    ['cut short', 'body_content_ar', arabic.replace(/ بسماكة.*\.</, '<')],
    ['a figure, 45,', 'body_content_ar', arabic.replace('44', '45')],
    ['the limit is 200', 'title_ar', 'بلوط '.repeat(50)],
  ])('is refused: %s (%s)', async (cause, field, answer) => {
    model.answer = () => saying(answer);
    expect(await translate(field)).toMatchObject({
      status: 502,
      error: expect.stringContaining(cause),
    });
    expect(await kept()).toEqual([]);
  });

  test('is not asked for where there is no English, or too much', async () => {
    const replies = await Promise.all(['excerpt_ar', 'slug_ar', 'content_ar'].map(translate));
    expect(replies.map(({ status }) => status)).toEqual([400, 400, 413]);
    expect(model.asked).toEqual([]);
  });
});
