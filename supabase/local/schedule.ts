// Stands in for a hosted project's pg_cron, pg_net and autovacuum.
import { errorMessage } from '@joinery/shared/text/error-message';
import { functionsPath, type CallFunction } from './functions.ts';
import type { Query } from './project.ts';

interface Scheduled {
  query: Query;
  callFunction: CallFunction;
}

const pauseMs = 10_000;
const clockPauseMs = 2000;
const wasteWorthRewriting = 20_000_000;

function report(error: unknown): void {
  console.error(`The schedule failed: ${errorMessage(error)}`);
}

/** Lets PostgreSQL reuse the space of dead rows, and shrinks any table that is mostly dead rows. */
async function vacuum(query: Query): Promise<void> {
  await query('vacuum');
  const large = await query<{ name: string; bytes: number }>(
    `select oid::regclass::text as name, pg_table_size(oid)::float as bytes
     from pg_class where relkind = 'r' and pg_table_size(oid) > $1`,
    [wasteWorthRewriting],
  );
  for (const { name, bytes } of large) {
    const [{ used = 0 } = {}] = await query<{ used?: number }>(
      `select coalesce(sum(pg_column_size(t)), 0)::float as used from ${name} t`,
    );
    if (bytes > 2 * used + wasteWorthRewriting) await query(`vacuum full ${name}`);
  }
  await query('checkpoint');
}

/** Calls each function that is due. */
export async function runSchedule({ query, callFunction }: Scheduled): Promise<void> {
  const calls = await query<{ name: string; headers: Record<string, string> }>(
    'select name, headers from private.due_calls()',
  );
  for (const { name, headers } of calls) {
    const url = `http://127.0.0.1${functionsPath}${name}`;
    const response = await callFunction(new Request(url, { method: 'POST', headers }), '127.0.0.1');
    if (!response.ok) console.error(`The scheduled ${name} failed: ${await response.text()}`);
    if (name === 'sweep') await vacuum(query);
  }
}

/** Never starts a run while the last one is going. A failure is reported, and the runs go on. */
function repeat(job: () => Promise<void>, everyMs: number): AsyncDisposable {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= job()
      .catch(report)
      .finally(() => (running = undefined));
  }, everyMs);
  return {
    async [Symbol.asyncDispose]() {
      clearInterval(timer);
      await running;
    },
  };
}

/** Runs the schedule until it is disposed of, beginning with a sweep. */
export async function keepSchedule(backend: Scheduled): Promise<AsyncDisposable> {
  await backend.query('update private.sweeping set due_at = least(due_at, now())');
  const reported = new Set<string>();
  async function keepTime(): Promise<void> {
    const rows = await backend.query<{ problem: string }>('select private.keep_time() as problem');
    for (const { problem } of rows) {
      if (!reported.has(problem)) report(problem);
      reported.add(problem);
    }
  }
  // What fell due while the server was off is in the first publish.
  await keepTime().catch(report);
  // The clock has its own loop, so that a slow mail server or sweep cannot make it late.
  const loops = [repeat(keepTime, clockPauseMs), repeat(() => runSchedule(backend), pauseMs)];
  return {
    async [Symbol.asyncDispose]() {
      for (const loop of loops) await loop[Symbol.asyncDispose]();
    },
  };
}
