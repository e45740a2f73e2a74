import { randomUUID } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Query } from '../../local/project.ts';
import type { Tables } from '../stored.ts';

const rowsAtOnce = 100;

/**
 * What `export_content` gives, read from the embedded database a few rows at a time. A single reply
 * takes ten times its size in memory, and that database never gives its share back. The cursor holds
 * the rows as of one moment, so other requests can be answered in between.
 */
export async function rowsByCursor(query: Query): Promise<Tables> {
  const names = await query<{ name: string; statement: string }>(
    `select name, format(
       '(select %L as name, to_jsonb(t) as content from public.%I t order by id)', name, name) as statement
     from private.content_tables() as name`,
  );
  const tables: Tables = Object.fromEntries(names.map(({ name }) => [name, []]));
  const cursor = `"${randomUUID()}"`;
  const everyRow = names.map(({ statement }) => statement).join(' union all ');
  await query(`declare ${cursor} cursor with hold for ${everyRow}`);
  try {
    for (;;) {
      const rows = await query<{ name: string; content: Tables[string][number] }>(
        `fetch ${rowsAtOnce} from ${cursor}`,
      );
      if (rows.length === 0) return tables;
      for (const { name, content } of rows) tables[name]?.push(content);
      // The database answers without a pause, so nothing else would get a turn.
      await letOthersRun();
    }
  } finally {
    await query(`close ${cursor}`);
  }
}
