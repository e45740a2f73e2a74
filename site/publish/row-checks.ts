import { byIdentity } from '@joinery/shared/content/by-identity';
import type { Content } from '@joinery/shared/content/snapshot';
import { checkValues } from '@joinery/shared/review/check-values';
import {
  checkedRow,
  checkTable,
  tablesIn,
  type TableInputs,
} from '@joinery/shared/review/checked-rows';
import { nameMark, type Checked } from '@joinery/shared/review/finding';

interface Checks {
  rows: Checked[];
  faults: string[];
}

const checksOfRow = byIdentity((...given: Parameters<typeof checkedRow>) => {
  const checked = checkedRow(...given);
  const faults = checkValues([checked]).map(({ name, fault }) =>
    fault.replace(nameMark, () => name),
  );
  return { checked, faults };
});

const checksOfTable = byIdentity((...inputs: TableInputs): Checks => {
  const checks = checkTable(checksOfRow, ...inputs);
  return {
    rows: checks.map(({ checked }) => checked),
    faults: checks.flatMap(({ faults }) => faults),
  };
});

/** Names every row, and says which values the site cannot read. An unchanged row is not read again. */
export function rowChecks(content: Content): Checks {
  const tables = tablesIn(content).map((inputs) => checksOfTable(...inputs));
  return {
    rows: tables.flatMap(({ rows }) => rows),
    faults: tables.flatMap(({ faults }) => faults),
  };
}
