import { beforeEach, expect, test } from 'vitest';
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
