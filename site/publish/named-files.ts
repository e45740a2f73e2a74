import { isDeepStrictEqual } from 'node:util';
import { columnsOf } from '@joinery/shared/content/content-types';
import { isPdfPath, publishedPdfAt } from '@joinery/shared/photos/pdf-address';
import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Checked } from '@joinery/shared/review/finding';
import { placeOf } from '@joinery/shared/site/pages/downloads';

/** Reports a file that a page asked for and cannot have. The warning is given its row's name. */
export type LeaveOut = (
  url: string,
  path: string,
  problem: string,
  warning: (whose: string) => string,
) => void;

interface RowFiles {
  pictures: string[];
  /** Those that are not only in its Arabic. */
  englishPictures: string[];
  pdfs: string[];
  /** Whether it is a download that is on no page. */
  isUnlisted: boolean;
  /** The PDFs that its texts link to. */
  links: string[];
  switchesArabicOff: boolean;
}

/** A link by a PDF's address on the site, which names its content, and so may mean any stored file. */
const anyPdf = '*';

export interface NamedFiles {
  /**
   * The path of each stored picture that the rows refer to, with the place of a row that does.
   * Arabic text counts only while the Arabic website is published.
   */
  pictures: ReadonlyMap<string, number>;
  /**
   * The same for the files of the published downloads. A link in a text does not count, or it would
   * keep a certificate on the site after that was withdrawn or replaced. A download that is on no page
   * is here only if a text may link to it, or each static build would fetch it for nothing.
   */
  pdfs: ReadonlyMap<string, number>;
  /** The paths in each row that is new or has changed since the last call. */
  edited: string[][];
  /** The ids of the rows that refer to any of these. */
  rowsWith: (paths: Set<string>) => string[];
}

function filesOf({ table, row }: Checked): RowFiles {
  const offered = columnsOf(table, 'pdf').map(({ column }) => row[column]);
  const paths = storagePathsIn(row);
  const pictures = paths.filter((path) => !isPdfPath(path));
  const english = columnsOf(table).map(({ column, arabicOf }) => !arabicOf && row[column]);
  const inEnglish = pictures.length > 0 ? storagePathsIn(english) : [];
  const pdfs = storagePathsIn(offered).filter(isPdfPath);
  const links = paths.filter((path) => isPdfPath(path) && !pdfs.includes(path));
  // A part of a string keeps the whole of it in memory, so these are copied.
  return structuredClone({
    pictures,
    englishPictures: pictures.filter((path) => inEnglish.includes(path)),
    pdfs,
    isUnlisted: table === 'downloads' && !placeOf(row),
    links: publishedPdfAt(JSON.stringify(row)) ? [...links, anyPdf] : links,
    switchesArabicOff: row['is_arabic_published'] === false,
  });
}

function gather(byRow: RowFiles[]): Pick<NamedFiles, 'pictures' | 'pdfs'> {
  const pictures = new Map<string, number>();
  const pdfs = new Map<string, number>();
  const unlisted = new Map<string, number>();
  const linked = new Set<string>();
  const isArabicOff = byRow.some((files) => files.switchesArabicOff);
  for (const [place, files] of byRow.entries()) {
    for (const path of isArabicOff ? files.englishPictures : files.pictures)
      pictures.set(path, place);
    for (const path of files.pdfs) (files.isUnlisted ? unlisted : pdfs).set(path, place);
    for (const path of files.links) linked.add(path);
  }
  for (const [path, place] of unlisted)
    if (linked.has(path) || linked.has(anyPdf)) pdfs.set(path, place);
  return { pictures, pdfs };
}

function pathsIn(files: RowFiles | undefined): string[] {
  return files ? files.pictures.concat(files.pdfs) : [];
}

/**
 * A row that has not changed is the same object in the next snapshot, and is not read again. After
 * an edit that changes only words, `pictures` and `pdfs` are the same objects as before.
 */
export function fileFinder(): (rows: Checked[]) => NamedFiles {
  const known = new WeakMap<object, RowFiles>();
  let last = { rows: new Array<Checked>(), byRow: new Array<RowFiles>(), gathered: gather([]) };
  return (rows) => {
    const edited: string[][] = [];
    const byRow = rows.map((checked, place) => {
      const earlier = last.byRow[place];
      if (earlier && checked === last.rows[place]) return earlier;
      let files = known.get(checked.row);
      if (!files) {
        known.set(checked.row, (files = filesOf(checked)));
        edited.push(pathsIn(files));
      }
      return files;
    });
    const gathered = isDeepStrictEqual(byRow, last.byRow) ? last.gathered : gather(byRow);
    last = { rows, byRow, gathered };
    return {
      ...gathered,
      edited,
      rowsWith: (paths) =>
        rows
          .filter((_row, place) => pathsIn(byRow[place]).some((path) => paths.has(path)))
          .map(({ row }) => row.id),
    };
  };
}
