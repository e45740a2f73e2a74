// Reads a running site's Supabase project as a visitor.
import { asObjects } from '@joinery/shared/content/stored-json';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { importedTables, limits, withColumns, type Report, type Source } from './source.ts';

/** The error codes for a table that does not exist, or that visitors may not read. */
const absent = new Set(['PGRST205', '42P01', '42501']);
const noSuchColumn = new Set(['42703', 'PGRST204']);

async function readAll(
  client: SupabaseClient,
  table: string,
  isOrdered = true,
): Promise<Record<string, unknown>[] | undefined> {
  const rows: Record<string, unknown>[] = [];
  // A project may give fewer rows than are asked for, so only an empty page is the end.
  while (rows.length <= limits.rows) {
    const query = client.from(table).select();
    const { data, error } = await (isOrdered ? query.order('id') : query)
      .range(rows.length, rows.length + 999)
      .abortSignal(AbortSignal.timeout(60_000));
    if (error && absent.has(error.code)) return undefined;
    if (error && isOrdered && noSuchColumn.has(error.code)) return readAll(client, table, false);
    if (error)
      throw new Error(
        `${table} could not be read: ${error.message.slice(0, 200)}. --from takes the Supabase project’s address, and --key its publishable key.`,
      );
    if (data.length === 0) break;
    rows.push(...asObjects(data));
  }
  return rows;
}

export async function readSite(url: string, key: string, report: Report): Promise<Source> {
  const client = createClient(url, key, { auth: { persistSession: false } });
  const source: Source = new Map();
  for (const table of importedTables) {
    const rows = await readAll(client, table);
    const records = rows?.map((row, index) => ({
      place: `${table}:${index + 1}`,
      cells: Object.entries(row),
    }));
    if (records) source.set(table, withColumns(table, table, records, report));
    else
      report({
        place: table,
        kind: 'ignored',
        text: 'the site has no such table, or hides it from visitors',
      });
  }
  if (source.size === 0)
    throw new Error(`No table could be read from ${url}. Check the address and the key.`);
  return source;
}
