// Values that the database accepts and the website cannot read. The site is published without them.
import { storedJson } from '../content/stored-json.ts';
import { timeOf } from '../text/dates.ts';
import { shorten } from '../text/stored-text.ts';
import { jsonColumns } from './checked-rows.ts';
import { finding, type Checked, type Finding } from './finding.ts';

function faultOf(column: string, value: unknown): string | undefined {
  if (typeof value !== 'string' || value === '') return undefined;
  if (column.endsWith('_at') && timeOf(value) === undefined)
    return `has the impossible date “${shorten(value, 40)}”, which the website ignores`;
  return jsonColumns.has(column) && storedJson(value) === undefined
    ? `has text in “${column}” that is not valid JSON, so the website shows the default`
    : undefined;
}

export function checkValues(rows: Checked[]): Finding[] {
  return rows.flatMap((checked) =>
    Object.entries(checked.row).flatMap(([column, value]) => {
      const fault = faultOf(column, value);
      return fault ? finding('unreadable', checked, column, fault) : [];
    }),
  );
}
