// What each role may do. Like the model, it shares no code with the app.
import assert from 'node:assert/strict';
import { rightsToTable } from '../support/permissions/expected.ts';
import { shapes } from './cast.ts';

export const isHidden = (role, table) => !rightsToTable(table).reads.includes(role);

const writesAll = (role, table) => rightsToTable(table).writes.includes(role);

/** What a project shows has no author, and goes with its project. */
const addsTo = (role, table) =>
  rightsToTable(table === 'project_subjects' ? 'projects' : table).adds.includes(role);

/** `what` says where the rows are. */
export function checkReadable(role, rows, what) {
  for (const { table } of rows) assert(!isHidden(role, table), `${what} ${table} as ${role}`);
}

/** The server makes room for a photo by moving others, whoever added them. */
const isMove = ({ before, after }) =>
  before &&
  after &&
  JSON.stringify({ ...before, position: after.position }) === JSON.stringify(after);

const isApproval = ({ before, after }) => before?.is_draft && after?.is_draft === false;

/** The workshop writes its own rows, approves none, and leaves a published project alone. */
function isWorkshops({ id }, write) {
  const rows = [write.before, write.after].filter(Boolean);
  return (
    rows.every((row) => !('added_by' in row) || row.added_by === id) &&
    (write.table_name !== 'projects' || rows.every((row) => row.is_draft)) &&
    !isApproval(write)
  );
}

/** `applied` are the mutations that one push reported as applied, and that had no receipt before it. */
export function checkAllowed({ name, role, account }, applied, writes) {
  for (const { table } of applied.flatMap(({ operations }) => operations)) {
    const isAllowed = writesAll(role, table) || addsTo(role, table);
    assert(isAllowed, `${name} was told that ${role} had changed ${table}`);
  }
  for (const write of writes) {
    const table = write.table_name;
    const isAllowed =
      writesAll(role, table) ||
      (addsTo(role, table) && (isWorkshops(account, write) || isMove(write)));
    assert(isAllowed, `${name} made a forbidden write to ${table} as ${role}`);
  }
}

/** Whoever approves the workshop's row has seen every word and picture in it. */
export function checkApprovals({ devices, model, note }, { name }, writes) {
  for (const { table_name: table, after } of writes.filter(isApproval)) {
    const author = devices.find(({ account }) => account.id === after.added_by);
    if (author?.role !== 'photos') continue;
    for (const field of shapes[table].typed)
      assert(model.hasSeen(name, after[field]), `${after[field]} was approved unseen`);
    note('approved');
  }
}
