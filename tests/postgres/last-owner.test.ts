import { v7 as newId } from 'uuid';
import { afterAll, beforeAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { startPostgres } from '../support/postgres-server.ts';

// The folder's server has other tests' owners, so these tests start their own.
describe.runIf(inject('postgresUrl'))('on a real PostgreSQL server', () => {
  let server, sql, first, second;

  beforeAll(async () => {
    server = await startPostgres();
    ({ sql } = server);
  });
  afterAll(() => server?.stop());
  beforeEach(async () => {
    [first, second] = [newId(), newId()];
    for (const id of [first, second]) {
      await sql`insert into auth.users (id, email) values (${id}, ${`${id}@example.com`})`;
      await sql`insert into admins (user_id) values (${id})`;
    }
    await sql`delete from admins where user_id not in (${first}, ${second})`;
  });

  const become = (transaction, id) =>
    transaction`select set_config('role', 'authenticated', true), set_config('request.jwt.claim.sub', ${id}, true)`;

  /** Starts `late` while `early` has done its work and not committed. Returns what came of `late`. */
  async function overlap(early, late, isolation = 'read committed') {
    let outcome;
    await sql.begin(async (transaction) => {
      await early(transaction);
      let isDone = false;
      outcome = sql
        .begin(`isolation level ${isolation}`, late)
        .catch((error) => error)
        .finally(() => (isDone = true));
      await expect
        .poll(
          async () => isDone || (await sql`select from pg_locks where not granted`).length > 0,
          { timeout: 30_000 },
        )
        .toBe(true);
    });
    return outcome;
  }

  const routes = {
    'demote on the screen': async (transaction, by, id) => {
      await become(transaction, by);
      await transaction`select change_staff(${sql.json({ id, role: 'editor' })})`;
    },
    'remove on the screen': async (transaction, by, id) => {
      await become(transaction, by);
      await transaction`select remove_staff(${sql.json({ id })})`;
    },
    'demote in the table': (transaction, _by, id) =>
      transaction`update admins set role = 'sales' where user_id = ${id}`,
    'remove in the table': (transaction, _by, id) =>
      transaction`delete from admins where user_id = ${id}`,
    'delete the account': (transaction, _by, id) =>
      transaction`delete from auth.users where id = ${id}`,
  };

  describe.each(['read committed', 'repeatable read'])('under %s', (isolation) => {
    test.each(Object.keys(routes))(
      'one of two owners is left when both %s at once',
      async (route) => {
        const refusal = await overlap(
          (transaction) => routes[route](transaction, first, second),
          (transaction) => routes[route](transaction, second, first),
          isolation,
        );
        const reason = route.endsWith('screen') ? '42501' : '23514';
        expect(refusal?.code).toBe(isolation === 'read committed' ? reason : '40001');
        expect([...(await sql`select user_id from admins where role = 'owner'`)]).toEqual([
          { user_id: first },
        ]);
      },
    );
  });

  test('only one of two claims on an invitation at once is granted', async () => {
    const request = sql.json({
      email: 'fitter@example.com',
      role: 'photos',
      language: 'en',
      tokenHash: 'a'.repeat(64),
      days: 7,
    });
    await sql.begin(async (transaction) => {
      await become(transaction, first);
      await transaction`select create_invitation(${request})`;
    });
    const claim = async (transaction) =>
      (await transaction`select claim_invitation(${request}) ->> 'state' as state`)[0].state;
    expect(
      await overlap(async (transaction) => expect(await claim(transaction)).toBe('claimed'), claim),
    ).toBe('busy');
  });

  const accept = async (transaction, { token }) => {
    const request = sql.json({ token, answer: 'accepted', name: 'Layla' });
    return (await transaction`select answer_quotation(${request}) as reply`)[0].reply;
  };
  test.each(
    Object.entries({
      accepted: accept,
      withdrawn: (transaction, { id }) =>
        transaction`update quotations set withdrawn_at = now() where id = ${id}`,
      replaced: (transaction, { id }) => transaction`
        insert into quotations (enquiry_id, reference, revision, sent_at)
        select enquiry_id, reference, 2, now() from quotations where id = ${id}`,
    }),
  )('a quotation that is being %s takes no acceptance', async (state, rival) => {
    const [{ id }] = await sql`
      insert into contact_form_submissions (name, phone) values ('Layla', '39000001') returning id`;
    const [quotation] = await sql`
      insert into quotations (enquiry_id, sent_at) values (${id}, now()) returning id, token`;
    expect(
      await overlap(
        (transaction) => rival(transaction, quotation),
        (transaction) => accept(transaction, quotation),
      ),
    ).toMatchObject({ state, isRecorded: false });
  });
});
