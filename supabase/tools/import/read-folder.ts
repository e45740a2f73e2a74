import { readdir, readFile, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { decodeText } from './decode-text.ts';
import { readCsv } from './read-csv.ts';
import { readJson } from './read-json.ts';
import {
  folded,
  importedTables,
  limits,
  type ImportedTable,
  type Report,
  type Source,
  type SourceRow,
} from './source.ts';

/** "blogs_rows.csv", "Blogs (1).CSV" and "public.blogs.json" are all the table `blogs`. */
function tableOf(file: string): ImportedTable | undefined {
  const name = folded(parse(file).name).replace(/^public|(rows|export)?\d*$/g, '');
  return importedTables.find((table) => folded(table) === name);
}

async function readTable(
  table: ImportedTable,
  folder: string,
  name: string,
  encoding: string | undefined,
  report: Report,
): Promise<SourceRow[]> {
  const file = join(folder, name);
  if (!/\.(csv|tsv|txt|json|jsonl|ndjson)$/i.test(name))
    throw new Error(`${name} is neither CSV nor JSON. Save it as CSV.`);
  if ((await stat(file)).size > limits.fileBytes) throw new Error(`${name} is over 100 MB.`);
  const bytes = await readFile(file);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw new Error(`${name} is a workbook or a zip, whatever its name says. Save it as CSV.`);

  let decoded: ReturnType<typeof decodeText>;
  try {
    decoded = decodeText(bytes, encoding);
  } catch (error) {
    throw new Error(`${name} cannot be read as text: ${errorMessage(error)}`, { cause: error });
  }
  const { text, guess } = decoded;
  if (guess)
    report({
      place: name,
      kind: 'changed',
      text: `it is not UTF-8, and was read as ${guess}; if that is wrong, give --encoding`,
    });
  if (text.trim() === '') {
    report({ place: name, kind: 'ignored', text: 'it is empty' });
    return [];
  }
  return (/json/i.test(parse(name).ext) ? readJson : readCsv)(table, name, text, report);
}

export async function readFolder(
  folder: string,
  encoding: string | undefined,
  report: Report,
): Promise<Source> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => {
    throw new Error(`${folder} is not a folder that can be read.`);
  });
  const names = entries
    .flatMap((entry) => (entry.isDirectory() || /^(\.|~\$)/.test(entry.name) ? [] : entry.name))
    .toSorted();

  const source: Source = new Map();
  for (const [table, files] of Map.groupBy(names, tableOf)) {
    if (table === undefined) {
      for (const place of files.filter((name) => /\.(csv|tsv|json|xlsx?)$/i.test(name)))
        report({ place, kind: 'ignored', text: 'no table has its name' });
      continue;
    }
    // The workbook that a CSV was saved from often lies beside it.
    const [name = '', other] =
      files.length > 1 ? files.filter((file) => !/\.(xlsx?|ods|numbers)$/i.test(file)) : files;
    if (other) throw new Error(`${name} and ${other} are both for ${table}. Keep one of them.`);
    source.set(table, await readTable(table, folder, name, encoding, report));
  }
  if (source.size === 0)
    throw new Error(`${folder} has no file named after a table, such as blogs.csv or pages.json.`);
  return source;
}
