import { protocol } from '@joinery/shared/sync/protocol';
import postgres from 'postgres';
import { v7 as newId } from 'uuid';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';

describe.runIf(inject('postgresUrl'))('on a real PostgreSQL server', () => {
  const adminId = newId();
  let sql;

  const asAdmin = (work, id = adminId) =>
    sql.begin(async (transaction) => {
      await transaction`select set_config('role', 'authenticated', true),
        set_config('request.jwt.claim.sub', ${id}, true)`;
      return work(transaction);
    });

  async function newMembers(count) {
    const rows =
      await sql`insert into about_team (name) select 'New' from generate_series(1, ${count}::int) returning id`;
    return rows.map(({ id }) => id);
  }

  /** Other test files wait for the lock too, so a statement is known by a word in it. */
  async function isWaiting(word) {
    const waiting = await sql`select query from pg_stat_activity where wait_event_type = 'Lock'`;
    return waiting.some(({ query }) => query.includes(word));
  }

  function replica() {
    const rows = new Map();
    let cursor = null;
    return {
      async pull() {
        for (let more = true; more;) {
          const [{ page }] = await asAdmin(
            (transaction) =>
              transaction`select sync_pull(${cursor && sql.json(cursor)}, protocol => ${protocol}) as page`,
          );
          for (const { id, data } of page.changes) rows.set(id, data);
          ({ cursor, more } = page);
        }
      },
      async staleRows() {
        const stored = await sql`select id, name, position from about_team`;
        return stored.filter(
          ({ id, name, position }) =>
            rows.get(id)?.name !== name || rows.get(id)?.position !== position,
        );
      },
    };
  }

  /** A slow writer, a quick one behind it, and a pull between their commits. */
  async function staleAfterOvertaking() {
    const [slowId, quickId] = await newMembers(2);
    const device = replica();
    let quick = Promise.resolve();
    await sql.begin(async (slow) => {
      await slow`update about_team set name = 'Slow' where id = ${slowId}`;
      let isDone = false;
      quick = sql`update about_team set name = 'Quick' where id = ${quickId}`.then(
        () => (isDone = true),
      );
      await expect
        .poll(async () => isDone || (await isWaiting('Quick')), { timeout: 30_000 })
        .toBe(true);
      await device.pull();
    });
    await quick;
    await device.pull();
    return (await device.staleRows()).map(({ name }) => name);
  }

  beforeAll(async () => {
    sql = postgres(inject('postgresUrl'), { max: 12, onnotice() {} });
    await sql`insert into auth.users (id, email) values (${adminId}, ${`${adminId}@example.com`})`;
    await sql`insert into admins (user_id) values (${adminId})`;
  });
  afterAll(() => sql.end());

  test('eight writers crossing the same rows never deadlock, and a device misses nothing', async () => {
    const ids = await newMembers(16);
    const device = replica();
    let applied = 0;

    async function write(writer, round) {
      const pair = [ids[(writer + round) % 16], ids[(writer + round + 1) % 16]];
      const [first, second] = writer % 2 === 0 ? pair : pair.toReversed();
      if (writer < 4) {
        const move = (id) => ({
          kind: 'update',
          table: 'about_team',
          id,
          values: { position: writer * 1000 + round },
        });
        const mutation = JSON.stringify({
          id: newId(),
          operations: [move(first), move(second)],
        });
        const [{ reply }] = await asAdmin(
          (transaction) =>
            transaction`select sync_push(${sql.json({ mutations: [mutation] })}, ${protocol}) as reply`,
        );
        applied += reply.outcomes.filter(({ status }) => status === 'applied').length;
      } else {
        await asAdmin(async (transaction) => {
          for (const id of [first, second])
            await transaction`update about_team set name = ${`${writer} ${round}`} where id = ${id}`;
        });
      }
    }

    const progress = { isWriting: true, pulls: 0 };
    const writers = Array.from({ length: 8 }, async (_, writer) => {
      for (let round = 0; round < 40; round++) await write(writer, round);
    });
    async function keepPulling() {
      for (; progress.isWriting; progress.pulls++) await device.pull();
    }
    await Promise.all([
      Promise.all(writers).finally(() => (progress.isWriting = false)),
      keepPulling(),
    ]);
    await device.pull();

    expect([applied, await device.staleRows()]).toEqual([160, []]);
    expect(progress.pulls).toBeGreaterThan(1);
  });

  test('a push that waits for the lock while its role narrows is refused', async () => {
    const [editorId, memberId] = [newId(), ...(await newMembers(1))];
    await sql`insert into auth.users (id, email) values (${editorId}, ${`${editorId}@example.com`})`;
    await sql`insert into admins (user_id, role) values (${editorId}, 'editor')`;
    const operations = [{ kind: 'delete', table: 'about_team', id: memberId }];
    const mutations = [JSON.stringify({ id: newId(), operations })];
    let pushed = Promise.resolve([]);
    await sql.begin(async (narrowing) => {
      await narrowing`update admins set role = 'sales' where user_id = ${editorId}`;
      pushed = asAdmin(
        (transaction) =>
          transaction`select sync_push(${sql.json({ mutations })}, ${protocol}) as narrowed`,
        editorId,
      );
      await expect.poll(() => isWaiting('narrowed'), { timeout: 30_000 }).toBe(true);
    });
    const [{ narrowed }] = await pushed;
    expect(narrowed.outcomes).toMatchObject([{ status: 'refused', code: '42501' }]);
  });

  test('a slow writer is not overtaken; with the lock taken out, a device misses its change', async () => {
    expect(await staleAfterOvertaking()).toEqual([]);
    const [{ lock }] = await sql`select pg_get_functiondef('sync.take_turn'::regproc) as lock`;
    onTestFinished(() => sql.unsafe(lock));
    await sql`create or replace function sync.take_turn() returns void language sql as 'select'`;
    expect(await staleAfterOvertaking()).toEqual(['Slow']);
  });
});
