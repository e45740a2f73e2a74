import Papa from 'papaparse';
import { columnCalled, columnNamed } from './headings.ts';
import { withColumns, type ImportedTable, type Report, type SourceRow } from './source.ts';

interface Line {
  number: number;
  cells: string[];
  fault: string | undefined;
}

const delimiters = [',', ';', '\t', '|'];
const linesAboveHeader = 30;

function parseLines(text: string, delimiter: string, firstNumber: number): Line[] {
  const lines: Line[] = [];
  let [start, number] = [0, firstNumber];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      lines.push({ number, cells, fault: errors[0]?.message });
      number += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return lines;
}

/** Finds the header: the line and separator that name the most of the table's columns. */
function findHeader(
  table: ImportedTable,
  lines: string[],
): { index: number; delimiter: string } | undefined {
  const candidates = lines.slice(0, linesAboveHeader).flatMap((line, index) =>
    delimiters.map((delimiter) => {
      const cells = parseLines(line, delimiter, 0)[0]?.cells ?? [];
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
  // Hand-written files put a space after the separator, even before a quote.
  const isSpaced = textLines[index]?.includes(`${delimiter} `) === true;
  const body = textLines.slice(index).join('\n');
  const tight = isSpaced
    ? body.replace(/"(?:[^"]|"")*"| +(?=")/g, (part) => (part.startsWith('"') ? part : ''))
    : body;
  const [header, ...lines] = parseLines(tight, delimiter, index + 1);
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
