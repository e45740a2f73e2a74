import {
  csvLines,
  delimiters,
  linesAboveHeader,
  withTightQuotes,
} from '@joinery/shared/text/csv-lines';
import { columnCalled, columnNamed } from './headings.ts';
import { withColumns, type ImportedTable, type Report, type SourceRow } from './source.ts';

/** Finds the header: the line and separator that name the most of the table's columns. */
function findHeader(
  table: ImportedTable,
  lines: string[],
): { index: number; delimiter: string } | undefined {
  const candidates = lines.slice(0, linesAboveHeader).flatMap((line, index) =>
    delimiters.map((delimiter) => {
      const cells = csvLines(line, delimiter)[0]?.cells ?? [];
      const columns = cells.flatMap(
        (cell) => columnNamed(table, cell) ?? columnCalled(table, cell) ?? [],
      );
      return { index, delimiter, known: new Set(columns).size };
    }),
  );
  return candidates
    .toSorted((first, second) => second.known - first.known)
    .find(({ known }) => known > 0);
}

const isBlank = (cell: string): boolean => cell.trim() === '';
/** A table that was copied from a chat ends with this, which is no row. */
const codeFence = /^\s*```\s*$/;

export function readCsv(
  table: ImportedTable,
  name: string,
  text: string,
  report: Report,
): SourceRow[] {
  const textLines = text.split('\n');
  const found = findHeader(table, textLines);
  if (!found) throw new Error(`${name} has no line that names the columns of ${table}.`);
  const { index, delimiter } = found;
  const isSpaced = textLines[index]?.includes(`${delimiter} `) === true;
  const body = textLines.slice(index).join('\n');
  const tight = isSpaced ? withTightQuotes(body) : body;
  const [header, ...lines] = csvLines(tight, delimiter, index + 1);
  const headings = header?.cells.map((cell) => cell.trim()) ?? [];

  const records = lines.flatMap(({ number, cells, fault }) => {
    const place = `${name}:${number}`;
    if (fault)
      throw new Error(
        `${place} has a quotation mark that is not closed or not doubled. Mend it, and run this again.`,
      );
    if (codeFence.test(cells.join(''))) return [];
    if (cells.every(isBlank) || cells.every((cell, column) => cell.trim() === headings[column]))
      return [];
    if (cells.slice(headings.length).every(isBlank)) {
      return {
        place,
        cells: headings.map((heading, column): [string, unknown] => [heading, cells[column] ?? '']),
      };
    }
    report({
      place,
      kind: 'skipped',
      text: `it has ${cells.length} cells under ${headings.length} headings; a cell with a separator in it needs quotes`,
    });
    return [];
  });
  return withColumns(table, name, records, report);
}
