// A real PostgreSQL server with our migrations, for what one connection cannot show.
import { execFileSync } from 'node:child_process';
import { chmodSync, globSync, readFileSync } from 'node:fs';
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
  control('start', '-w', '-D', data, '-o', `-h 127.0.0.1 -p ${port} -k '' -F`);

  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const sql = postgres(url, { max: 12, onnotice() {} });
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
  return { sql, stop };
}
