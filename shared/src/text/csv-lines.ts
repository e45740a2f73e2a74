import Papa from 'papaparse';

export interface CsvLine {
  number: number;
  cells: string[];
  fault: string | undefined;
}

export const delimiters = [',', ';', '\t', '|'];
/** A header is looked for this far down, since a file may begin with a title. */
export const linesAboveHeader = 30;

/** Hand-written files put a space after the separator, even before a quote. */
export function withTightQuotes(text: string): string {
  return text.replace(/"(?:[^"]|"")*"| +(?=")/g, (part) => (part.startsWith('"') ? part : ''));
}

export function csvLines(text: string, delimiter: string, firstNumber = 1): CsvLine[] {
  const lines: CsvLine[] = [];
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

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\r?\n?/g, '\n');
}
