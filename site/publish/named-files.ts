import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Checked } from '@joinery/shared/review/finding';

/** The path of each stored file that the rows refer to, with the name of a row that does. */
export function filesNamedIn(rows: Checked[]): Map<string, string> {
  return new Map(rows.flatMap(({ row, name }) => storagePathsIn(row).map((path) => [path, name])));
}
