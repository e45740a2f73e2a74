// The sample's rows with their pictures' addresses. No picture is drawn, which saves seconds.
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { sampleContent } from '@joinery/supabase/sample/content/sample-content';
import { withPictures } from '@joinery/supabase/sample/load-sample';

const addressOf = async ({ name }) => publicUrl('http://127.0.0.1:1', `pages/sample/${name}.webp`);

/** By table, with every table after those it refers to. */
export async function sampleRows() {
  const tables = {};
  for (const { table, rows } of sampleContent())
    tables[table] = await Promise.all(rows.map((row) => withPictures(row, addressOf)));
  return tables;
}

export async function insertSample(client, tables) {
  for (const [table, rows] of Object.entries(tables ?? (await sampleRows())))
    await client.from(table).insert(rows, { defaultToNull: false }).throwOnError();
}
