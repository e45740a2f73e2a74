// The whole stack as `npm start` runs it, in a process and a data folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { functionSettingsSchema } from '@joinery/supabase/functions/runtime/settings';
import { createClient } from '@supabase/supabase-js';

export const projectRoot = join(import.meta.dirname, '../..');

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'joinery test '));
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  return { path, remove, [Symbol.dispose]: remove };
}

export function spawnStack(settings, [program, ...parts] = [process.execPath, 'scripts/start.ts']) {
  // Blank values override a developer's own settings, so no test can reach a real project.
  const names = [
    'SUPABASE_URL',
    'SUPABASE_PUBLISHABLE_KEY',
    'SUPABASE_SECRET_KEY',
    'BACKUP_PASSPHRASE',
    'HOST',
    'STAGING',
  ];
  const blanks = Object.fromEntries(
    [...names, ...Object.keys(functionSettingsSchema.shape)].map((name) => [name, '']),
  );
  // The tests start dozens of processes, and each would compile the same modules.
  const NODE_COMPILE_CACHE = join(projectRoot, 'node_modules/.cache/compiled');
  const defaults = { NODE_COMPILE_CACHE, PORT: '0', API_PORT: '0', SAMPLE_CONTENT: 'false' };
  const child = spawn(program, parts, {
    cwd: projectRoot,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...blanks, ...defaults, ...settings },
  });
  const run = { child, output: '', exited: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (run.output += chunk));
  }
  return run;
}

export async function startStack(dataDir, settings, command) {
  const run = spawnStack({ DATA_DIR: dataDir, ...settings }, command);
  await new Promise((resolve, reject) => {
    run.child.stdout.on('data', () => run.output.includes('Ready.') && resolve());
    void run.exited.then(() => reject(new Error(`The stack did not start:\n${run.output}`)));
  });

  const info = JSON.parse(readFileSync(join(dataDir, 'stack.json'), 'utf8'));
  const stop = (signal = 'SIGINT') => run.child.kill(signal) && run.exited;
  const get = (path, init) => fetch(info.siteUrl + path, { redirect: 'manual', ...init });
  return {
    ...info,
    run,
    stop,
    dataDir,
    get,
    html: async (path) => (await get(path)).text(),
    /** A client that bypasses row security, as the Supabase dashboard does. */
    service() {
      const { secretKey } = JSON.parse(readFileSync(join(dataDir, 'backend/secrets.json'), 'utf8'));
      // It keeps this `fetch`, and so stays connected when a test later cuts the app off.
      const options = { auth: { persistSession: false }, global: { fetch } };
      return createClient(info.apiUrl, secretKey, options);
    },
    [Symbol.asyncDispose]: stop,
  };
}

/** True once the served site has caught up with the database. */
export async function isPublished(stack) {
  const { data } = await stack.service().rpc('site_version').throwOnError();
  return (await (await stack.get('/version.json')).json()).version === data.version;
}

/** Writes rows as the Supabase dashboard would, and returns them. */
export async function add(stack, table, rows) {
  const inserted = stack.service().from(table).insert(rows, { defaultToNull: false });
  return (await inserted.select().throwOnError()).data;
}

/** Runs one of the project's commands to its end. Resolves to its exit status and its output. */
export async function runCommand(name, settings, parts = [], input = '') {
  const command = spawnStack(settings, [process.execPath, `scripts/${name}.ts`, ...parts]);
  command.child.stdin.end(input);
  // Not as they arrive, since two pipes keep no order between them.
  const streams = await Promise.all([command.child.stderr, command.child.stdout].map(textOf));
  return [await command.exited, streams.join('').trim()];
}
