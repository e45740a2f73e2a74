// Tries SQL as each kind of caller, and undoes it, so that it can share a database with other tests.

/** `member` is signed in, and is not one of the staff. */
export const callers = ['visitor', 'member', 'owner', 'sales', 'editor', 'photos'];
export const denied = '42501';

export const literal = (value) =>
  `'${(typeof value === 'string' ? value : JSON.stringify(value)).replaceAll("'", "''")}'`;

const attempt = `
  create or replace function pg_temp.attempt(callers jsonb, set_up text, statements jsonb) returns text
  language plpgsql as $$
  declare
    caller text;
    account uuid;
    tried record;
    result text;
    results jsonb := '{}';
  begin
    execute set_up;
    for caller in select jsonb_array_elements_text(callers) loop
      account := gen_random_uuid();
      insert into auth.users (id, email) values (account, account || '@example.com');
      insert into public.admins (user_id, role)
      select account, caller where caller not in ('visitor', 'member');
      for tried in select * from jsonb_each_text(statements) loop
        begin
          perform set_config('role', case caller when 'visitor' then 'anon' else 'authenticated' end, true),
            set_config('request.jwt.claim.sub', case caller when 'visitor' then '' else account::text end, true);
          execute tried.value into result;
          raise sqlstate 'UNDO0';
        exception
          when sqlstate 'UNDO0' then null;
          when insufficient_privilege then result := sqlstate;
          when others then result := sqlerrm;
        end;
        results := results || jsonb_build_object(caller || ' ' || tried.key, result);
      end loop;
    end loop;
    raise sqlstate 'UNDO0';
  exception when sqlstate 'UNDO0' then
    return results;
  end $$`;

/**
 * `query` must always use the same connection. The function returned runs `setUp`, and then each of
 * `statements` as each caller. It gives the one value of each, as text, by "<caller> <name>".
 */
export async function attempter(query) {
  await query(attempt);
  return async (setUp, statements) => {
    const given = [callers, setUp.join(';') || 'select', statements].map(literal).join(', ');
    return JSON.parse((await query(`select pg_temp.attempt(${given}) as results`))[0].results);
  };
}

/** Lays out what is expected of each caller as `attempter` gives its results. */
export function forEachCaller(expected) {
  return Object.fromEntries(
    callers.flatMap((caller) =>
      Object.entries(expected(caller)).map(([name, result]) => [`${caller} ${name}`, result]),
    ),
  );
}
