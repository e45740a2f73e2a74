import type { Content } from '@joinery/shared/content/snapshot';
import { checkValues } from '@joinery/shared/review/check-values';
import { checkedRow, checkedRows } from '@joinery/shared/review/checked-rows';
import { nameMark, type Checked } from '@joinery/shared/review/finding';

interface Known {
  parent: object | undefined;
  pages: object | undefined;
  checked: Checked;
  faults: string[];
}

const byRow = new WeakMap<object, Known>();

/** Names every row, and says which values the site cannot read. An unchanged row is not read again. */
export function rowChecks(content: Content): { rows: Checked[]; faults: string[] } {
  const faults: string[] = [];
  const rows = checkedRows(content, (placed, parent, pages) => {
    let known = byRow.get(placed.row);
    if (!known || known.parent !== parent?.row || known.pages !== pages) {
      const checked = checkedRow(placed, parent, pages);
      const found = checkValues([checked]).map(({ name, fault }) =>
        fault.replace(nameMark, () => name),
      );
      known = { parent: parent?.row, pages, checked, faults: found };
      byRow.set(placed.row, known);
    }
    faults.push(...known.faults);
    return known.checked;
  });
  return { rows, faults };
}
