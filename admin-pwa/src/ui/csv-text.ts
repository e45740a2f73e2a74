import { notTakenAsText } from '@joinery/shared/sales/enquiries/csv-cells';
import Papa from 'papaparse';

/** Without the byte-order mark, Excel garbles Arabic. Quotes keep a `;` from starting a new cell. */
export function csvText(rows: Record<string, unknown>[] | unknown[][]): string {
  return `\uFEFF${Papa.unparse<unknown>(rows, { quotes: true, escapeFormulae: notTakenAsText })}\r\n`;
}
