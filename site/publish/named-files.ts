import { columnsOf } from '@joinery/shared/content/content-types';
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Checked } from '@joinery/shared/review/finding';

/** Reports a file that a page asked for and cannot have. The warning is given its row's name. */
export type LeaveOut = (
  url: string,
  path: string,
  problem: string,
  warning: (whose: string) => string,
) => void;

interface RowFiles {
  pictures: string[];
  pdfs: string[];
}

export interface NamedFiles {
  /** The path of each stored picture that the rows refer to, with a row that does. */
  pictures: Map<string, Checked>;
  /**
   * The same for the files of the published downloads. A link in a text does not count, or it would
   * keep a certificate on the site after that was withdrawn or replaced.
   */
  pdfs: Map<string, Checked>;
  /** The paths in each row that is new or has changed since the last call. */
  edited: string[][];
  /** The ids of the rows that refer to any of these. */
  rowsWith: (paths: Set<string>) => string[];
}

function filesOf({ table, row }: Checked): RowFiles {
  const offered = columnsOf(table, 'pdf').map(({ column }) => row[column]);
  // A part of a string keeps the whole of it in memory, so these are copied.
  return structuredClone({
    pictures: storagePathsIn(row).filter((path) => !isPdfPath(path)),
    pdfs: storagePathsIn(offered).filter(isPdfPath),
  });
}

/** A row that has not changed is the same object in the next snapshot, and is not read again. */
export function fileFinder(): (rows: Checked[]) => NamedFiles {
  const known = new WeakMap<object, RowFiles>();
  function pathsIn({ row }: Checked): string[] {
    const { pictures = [], pdfs = [] } = known.get(row) ?? {};
    return pictures.concat(pdfs);
  }
  return (rows) => {
    const named: NamedFiles = {
      pictures: new Map(),
      pdfs: new Map(),
      edited: [],
      rowsWith: (paths) =>
        rows.filter((row) => pathsIn(row).some((path) => paths.has(path))).map(({ row }) => row.id),
    };
    for (const checked of rows) {
      let files = known.get(checked.row);
      if (!files) {
        known.set(checked.row, (files = filesOf(checked)));
        named.edited.push(pathsIn(checked));
      }
      for (const path of files.pictures) named.pictures.set(path, checked);
      for (const path of files.pdfs) named.pdfs.set(path, checked);
    }
    return named;
  };
}
