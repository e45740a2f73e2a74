// What the export of enquiries and their import must agree on.

/**
 * What Excel would run as a formula, or take for a number and lose digits of. The export puts an
 * apostrophe before such a cell. One that has apostrophes there already gets another, so that
 * taking one off always gives the text back.
 */
export const notTakenAsText = /^'*(\s*[=+\-@＝＋－＠]|[\t\r]|0\d+$|\d{12,}$)/;

export function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && notTakenAsText.test(cell) ? cell.slice(1) : cell;
}
