// A real PostgreSQL server with our migrations, for what the embedded backend cannot show.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  globSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileStorage } from '@joinery/supabase/local/file-storage';
import { App, setExperimental } from '@supabase/lite';
import { createPostgresConnection } from '@supabase/lite/postgres';
import postgres from 'postgres';
import { listen } from '../../scripts/listen.ts';
import { temporaryFolder } from './stack.ts';

const supabaseFolder = join(import.meta.dirname, '../../supabase');

/** Debian's server, if it is installed. */
export const postgresControl = globSync('/usr/lib/postgresql/*/bin/pg_ctl').toSorted().at(-1);
const version = postgresControl?.split('/')[4];
const programs = `/usr/lib/postgresql/${version}`;
const shared = `/usr/share/postgresql/${version}`;
export const hasCron = existsSync(`${shared}/extension/pg_cron.control`);

/** No package has pg_net. This stand-in takes the same arguments, and only records each request. */
const pgNet = `
  create schema net;
  create table net.requests (id bigint generated always as identity, url text not null, headers jsonb);
  create function net.http_post(
    url text, body jsonb default '{}', params jsonb default '{}',
    headers jsonb default '{"Content-Type": "application/json"}', timeout_milliseconds int default 2000
  ) returns bigint language sql as 'insert into net.requests (url, headers) values ($1, $4) returning id';`;

/**
 * Copies the server into a folder, and adds pg_net. PostgreSQL finds its extensions from where its
 * program is, so the system's own are left alone.
 */
function copyServer(folder) {
  cpSync(`${programs}/bin/postgres`, `${folder}${programs}/bin/postgres`);
  symlinkSync(`${programs}/lib`, `${folder}${programs}/lib`);
  cpSync(shared, folder + shared, { recursive: true });
  writeFileSync(`${folder}${shared}/extension/pg_net.control`, "default_version = '0'");
  writeFileSync(`${folder}${shared}/extension/pg_net--0.sql`, pgNet);
  return `${folder}${programs}/bin/postgres`;
}

function control(...parts) {
  // The server refuses to run as root, so root runs it as nobody.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  execFileSync(postgresControl, parts, { cwd: '/', stdio: 'ignore', ...user });
}

async function freePort() {
  await using held = await listen('127.0.0.1', 0, 'PORT');
  return new URL(held.url).port;
}

export async function startPostgres() {
  const folder = temporaryFolder();
  chmodSync(folder.path, 0o777);
  const data = join(folder.path, 'data');
  const port = await freePort();
  control('initdb', '-D', data, '-o', '-U postgres -A trust -E UTF8 --no-locale --no-sync');
  const cron = hasCron ? '-c shared_preload_libraries=pg_cron -c cron.host=127.0.0.1' : '';
  const options = `-h 127.0.0.1 -p ${port} -k '' -F ${cron}`;
  control('start', '-w', '-D', data, '-p', copyServer(folder.path), '-o', options);

  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const sql = postgres(url, { onnotice() {} });
  const run = (file) => sql.unsafe(readFileSync(join(supabaseFolder, file), 'utf8'));
  async function stop() {
    await sql.end({ timeout: 0 });
    control('stop', '-D', data, '-m', 'immediate');
    folder.remove();
  }

  try {
    await run('local/hosted-roles.sql');
    setExperimental('storage', true);
    const connection = createPostgresConnection({ url, postgresOptions: { onnotice() {} } });
    const app = new App({
      connection,
      auth: { enabled: true, jwt_secret: 'x'.repeat(32) },
      storage: { enabled: true },
    });
    app._storageAdapter = fileStorage(folder.path);
    await app.ensureSystemSchema();
    await connection.close();
    await run('local/hosted-grants.sql');
    for (const file of globSync('migrations/*.sql', { cwd: supabaseFolder }).toSorted())
      await run(file);
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, sql, stop };
}
