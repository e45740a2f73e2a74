// What the export of enquiries and their import must agree on.

/**
 * Matches a cell that Excel would run as a formula, or read as a number and lose digits of. The
 * export puts an apostrophe before it. It also matches such a cell that already starts with
 * apostrophes, so the import can always remove exactly one.
 */
export const notTakenAsText = /^'*(\s*[=+\-@＝＋－＠]|[\t\r]|0\d+$|\d{12,}$)/;

export function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && notTakenAsText.test(cell) ? cell.slice(1) : cell;
}
