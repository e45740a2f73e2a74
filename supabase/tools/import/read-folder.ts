import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { errorMessage } from '@joinery/shared/text/error-message';
import { decodeText } from './decode-text.ts';
import { folded } from './folded.ts';
import { readCsv } from './read-csv.ts';
import { readJson } from './read-json.ts';
import {
  importedTables,
  limits,
  type ImportedTable,
  type Report,
  type Source,
  type SourceRow,
} from './source.ts';

const otherNames: [RegExp, ImportedTable][] = [
  // The admin exports "enquiries-2026-03-09.csv".
  [/^[ei]nquiries$/, enquiriesTable],
  [/^reviews$/, 'testimonials'],
  [/^projectphotos$/, 'project_gallery'],
  [/^pagephotos$/, 'page_gallery'],
];

/** "blogs_rows.csv", "Blogs (1).CSV" and "public.blogs.json" are all the table `blogs`. */
function tableOf(file: string): ImportedTable | undefined {
  const name = folded(parse(file).name).replace(/^public|(rows|export)?\d*$/g, '');
  return (
    importedTables.find((table) => folded(table) === name) ??
    otherNames.find(([pattern]) => pattern.test(name))?.[1]
  );
}

const readable = /\.(csv|tsv|txt|json|jsonl|ndjson)$/i;
const picture = /\.(avif|bmp|gif|hei[cf]|ico|jpe?g|jfif|png|svg|tiff?|webp)$/i;
const pdf = /\.pdf$/i;
const otherFormats: [RegExp, string][] = [
  [pdf, 'it is a PDF. To offer it as a download, name it in downloads.csv'],
  [
    /\.(xls[xmb]?|f?ods|numbers)$/i,
    'it is a workbook. Save each sheet as CSV, named after its table, such as blogs.csv',
  ],
  [
    /\.(xml|wxr)$/i,
    'it is XML. If it is from WordPress, export the posts from there as CSV, and name that blogs.csv',
  ],
  [
    /\.(zip|gz|tgz|tar|7z|rar)$/i,
    'it is an archive. Unpack it first, or give a backup to npm run restore',
  ],
  [/\.(sql|dump|db|sqlite3?)$/i, 'it is a database. Export each table as CSV, such as blogs.csv'],
  [
    readable,
    `no table has its name. To import it, name it after one of ${importedTables.join(', ')}`,
  ],
];

/** Why a file is not read, and what to do. */
function adviceOn(name: string): string {
  const known = otherFormats.find(([pattern]) => pattern.test(name));
  return (
    known?.[1] ??
    'it is neither CSV nor JSON. If it holds rows, save them as CSV, such as blogs.csv'
  );
}

async function readTable(
  table: ImportedTable,
  folder: string,
  name: string,
  encoding: string | undefined,
  report: Report,
): Promise<SourceRow[]> {
  const file = join(folder, name);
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
  // Quote the first word that is not ASCII, since that is where a wrong guess would show.
  const [word] = /\w{0,20}\P{ASCII}[^\s,;"]{0,20}/u.exec(guess ? text : '') ?? [];
  if (word)
    report({
      place: name,
      kind: 'changed',
      text: `it is not UTF-8, and was read as ${guess}, which gives “${word}”; if that is wrong, give --encoding windows-1256 for Arabic or windows-1252 for Western text`,
    });
  if (text.trim() === '') {
    report({ place: name, kind: 'ignored', text: 'it is empty' });
    return [];
  }
  return (/json/i.test(parse(name).ext) ? readJson : readCsv)(table, name, text, report);
}

/** The folder in which to look for pictures. `path` is that folder, or a file in it. */
export async function folderOf(path: string): Promise<string> {
  const found = await stat(path).catch(() => {
    throw new Error(`There is no folder or file at ${path}.`);
  });
  return found.isDirectory() ? path : dirname(path);
}

/** False for pictures, and for the housekeeping files of an operating system or Excel. */
function mayHoldRows(name: string): boolean {
  return !picture.test(name) && !/^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);
}

/** Lists a folder's files. A subfolder is reported as unread, unless it holds only files that rows name. */
async function filesIn(folder: string, report: Report): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const hasDownloads = entries.some(
    ({ name }) => readable.test(name) && tableOf(name) === 'downloads',
  );
  const isUnread = (name: string): boolean =>
    mayHoldRows(name) && !(hasDownloads && pdf.test(name));
  const listed = entries.filter(({ name }) => isUnread(name));
  for (const { name } of listed.filter((entry) => entry.isDirectory())) {
    const inside = await readdir(join(folder, name)).catch(() => []);
    const text = 'the files in this folder are not read. Move them up, or import it by itself';
    if (inside.some((file) => file.includes('.') && isUnread(file)))
      report({ place: `${name}/`, kind: 'ignored', text });
  }
  return listed.flatMap((entry) => (entry.isDirectory() ? [] : entry.name)).toSorted();
}

/** Reads a folder, or one file. Each file that is not read is reported, with advice. */
export async function readFolder(
  path: string,
  encoding: string | undefined,
  report: Report,
): Promise<Source> {
  const folder = await folderOf(path);
  const names = folder === path ? await filesIn(folder, report) : [basename(path)];
  const source: Source = new Map();
  for (const [table, files] of Map.groupBy(names, tableOf)) {
    const [name, other] = table ? files.filter((file) => readable.test(file)) : [];
    if (other) throw new Error(`${name} and ${other} are both for ${table}. Keep one of them.`);
    for (const place of files.filter((file) => file !== name)) {
      // Stop if a table would be left unread: rows that link to it would be skipped or unlinked.
      if (folder !== path || (table && !name))
        throw new Error(`${place} cannot be imported: ${adviceOn(place)}.`);
      report({
        place,
        kind: 'ignored',
        text: name ? `${name} is read in its place` : adviceOn(place),
      });
    }
    if (table && name) source.set(table, await readTable(table, folder, name, encoding, report));
  }
  if (source.size === 0)
    throw new Error(`${folder} has no file named after a table, such as blogs.csv or pages.json.`);
  return source;
}
