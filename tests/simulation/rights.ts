// What each role may do in the simulated tables. Like the model, it shares no code with the app.
import assert from 'node:assert/strict';
import { categories, enquiries, gallery, team } from './server.ts';

const hidden = { owner: [], sales: [], editor: [enquiries], photos: [enquiries, team] };
const written = {
  owner: [categories, gallery],
  editor: [categories, gallery],
  sales: [],
  photos: [gallery],
};

export const isHidden = (role, table) => hidden[role].includes(table);

/** `what` says where the rows are. */
export function checkReadable(role, rows, what) {
  for (const { table } of rows) assert(!isHidden(role, table), `${what} ${table} as ${role}`);
}

/** The server makes room for a photo by moving others, whoever added them. */
const isMove = ({ before, after }) =>
  before &&
  after &&
  JSON.stringify({ ...before, position: after.position }) === JSON.stringify(after);

/** `applied` are the mutations that one push reported as applied, and that had no receipt before it. */
export function checkAllowed({ name, role, account }, applied, writes) {
  for (const { table } of applied.flatMap(({ operations }) => operations))
    assert(written[role].includes(table), `${name} was told that ${role} had changed ${table}`);
  for (const write of writes) {
    const isOwn = (write.before ?? write.after).added_by === account.id;
    const isAllowed =
      written[role].includes(write.table_name) && (role !== 'photos' || isOwn || isMove(write));
    assert(isAllowed, `${name} made a forbidden write to ${write.table_name} as ${role}`);
  }
}
