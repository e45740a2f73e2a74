// No table of the site has several links or a chain of them yet, so this makes private tables that do.
import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { backendForFile } from '../support/backend.ts';
import { mutation, pusher } from '../support/mutations.ts';

const { query, admin } = await backendForFile();
const { statuses } = pusher(admin);

for (const [table, columns] of Object.entries({
  clients: 'name text',
  jobs: `client_id uuid references public.clients on delete cascade,
    payer_id uuid references public.clients on delete set null,
    agent_id uuid references public.clients on delete set null`,
  cuts: `job_id uuid references public.jobs on delete cascade,
    maker_id uuid references public.clients on delete cascade`,
})) {
  await query(`create table public.${table} (id uuid primary key, ${columns})`);
  await query(`call private.register_content('${table}', 'admins')`);
}

async function add(table, values = {}) {
  const row = { id: newId(), ...values };
  await query(
    `insert into public.${table} select * from json_populate_record(null::public.${table}, $1)`,
    [JSON.stringify(row)],
  );
  return row.id;
}
const read = async (table, id) =>
  (await query(`select * from public.${table} where id = $1`, [id]))[0];
const remove = (table, id) => query(`delete from public.${table} where id = $1`, [id]);
const restore = async (table, id) =>
  expect(await statuses(mutation([{ kind: 'restore', table, id, base: {}, values: {} }]))).toEqual([
    'applied',
  ]);
const trash = async () => (await admin.rpc('list_trash', { protocol }).throwOnError()).data.entries;

test('a private row comes back from Trash with its children and theirs', async () => {
  const client = await add('clients');
  const job = await add('jobs', { client_id: client, payer_id: client });
  const cut = await add('cuts', { job_id: job });
  await remove('clients', client);
  expect((await trash()).map(({ id }) => id)).toEqual([client]);

  await restore('clients', client);
  expect(await read('jobs', job)).toMatchObject({ client_id: client, payer_id: client });
  expect(await read('cuts', cut)).toMatchObject({ job_id: job });
});

test('of two links to one table, a restore fills only the one that the deletion emptied', async () => {
  const [payer, agent] = [await add('clients'), await add('clients')];
  const job = await add('jobs', { payer_id: payer, agent_id: agent });
  await remove('clients', agent);
  await restore('clients', agent);
  expect(await read('jobs', job)).toMatchObject({
    client_id: null,
    payer_id: payer,
    agent_id: agent,
  });
});

test('a child drops its link to a row that has gone since, or stays in Trash if it needs that row', async () => {
  const [client, other] = [await add('clients'), await add('clients')];
  const job = await add('jobs', { client_id: client, payer_id: other });
  const cut = await add('cuts', { job_id: job, maker_id: other });
  await remove('clients', client);
  await remove('clients', other);

  await restore('clients', client);
  expect(await read('jobs', job)).toMatchObject({ client_id: client, payer_id: null });
  expect((await trash()).find(({ id }) => id === cut).missingParents).toMatchObject([
    { id: other },
  ]);
});

test('deleting for good reaches the end of a chain', async () => {
  const client = await add('clients');
  const cut = await add('cuts', { job_id: await add('jobs', { client_id: client }) });
  await remove('clients', client);
  const { table, id, version } = (await trash())[0];
  await admin.rpc('delete_for_good', { protocol, request: { table, id, version } }).throwOnError();
  expect(await query('select data from sync.log where row_id = $1', [cut])).toEqual([
    { data: null },
  ]);
});
