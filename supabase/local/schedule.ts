// What pg_cron and pg_net do on a hosted project.
import type { CallFunction } from './functions.ts';
import type { Query } from './project.ts';

export async function runSchedule({
  query,
  callFunction,
}: {
  query: Query;
  callFunction: CallFunction;
}): Promise<void> {
  const calls = await query<{ url: string; headers: Record<string, string> }>(
    'select * from private.scheduled_call()',
  );
  for (const { url, headers } of calls)
    await callFunction(new Request(url, { method: 'POST', headers, body: '{}' }), '127.0.0.1');
}
