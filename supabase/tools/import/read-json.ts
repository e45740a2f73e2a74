import { asObject } from '@joinery/shared/content/stored-json';
import {
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { columnNamed, partListed } from './headings.ts';
import { withColumns, type ImportedTable, type Report, type SourceRow } from './source.ts';

/** Finds the rows: an array, a single object, or an array under a key, as in { "data": [...] }. */
function rowNodes(table: ImportedTable, root: Node): Node[] {
  if (root.type === 'array') return root.children ?? [];
  const properties = (root.children ?? []).map(({ children: [key, value] = [] }) => ({
    key: String(key?.value),
    value,
  }));
  const list = properties.find(
    ({ key, value }) =>
      value?.type === 'array' &&
      !columnNamed(table, key) &&
      !(table === 'projects' && partListed(key)),
  );
  return list?.value?.children ?? [root];
}

export function readJson(
  table: ImportedTable,
  name: string,
  text: string,
  report: Report,
): SourceRow[] {
  // Turn JSON Lines into an array, without changing any line's number.
  const isLines = /^\s*\{.*\}\s*\n\s*\{/.test(text);
  const json = isLines ? `[${text.replace(/\}[ \t]*$/gm, '},')}]` : text;
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true });

  let [counted, line] = [0, 1];
  function placeAt(offset: number): string {
    line += json.slice(counted, offset).split('\n').length - 1;
    counted = offset;
    return `${name}:${line}`;
  }
  const [error] = errors;
  if (error)
    throw new Error(
      `${placeAt(error.offset)} is not valid JSON (${printParseErrorCode(error.error)}).`,
    );
  if (!root) return [];

  const records = rowNodes(table, root).flatMap((node) => {
    const place = placeAt(node.offset);
    if (node.type === 'object')
      return {
        place,
        cells: Object.entries(asObject(JSON.parse(JSON.stringify(getNodeValue(node))))),
      };
    report({ place, kind: 'skipped', text: 'it is not an object with named columns' });
    return [];
  });
  return withColumns(table, name, records, report);
}
