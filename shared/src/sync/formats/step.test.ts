import { expect, test } from 'vitest';
import { upgradeConflict, upgradeForm, upgradeOperation } from './step.ts';

const step = {
  addedColumns: { blogs: { rating: 0 } },
  rewrite: (_table, fields) =>
    'title' in fields ? { ...fields, title: fields.title.toUpperCase() } : fields,
};
const edit = { table: 'blogs', id: '1', base: { title: 'oak' }, values: { title: 'ash' } };
const upgraded = { ...edit, base: { title: 'OAK', rating: 0 }, values: { title: 'ASH' } };

test('a base gets the new columns, and what was typed gets none', () => {
  expect(upgradeOperation(step, { ...edit, kind: 'delete' })).toEqual({
    ...upgraded,
    kind: 'delete',
  });
  expect(upgradeForm(step, { ...edit, isNew: false })).toEqual({ ...upgraded, isNew: false });
  expect(upgradeOperation(step, { ...edit, kind: 'create', base: {} }).base).toEqual({});
});

test('what a conflict quotes is upgraded too', () => {
  expect(upgradeConflict(step, { table: 'blogs', field: 'title', theirs: 'elm' }).theirs).toBe(
    'ELM',
  );
  expect(upgradeConflict(step, { table: 'blogs', last: edit.base }).last).toEqual(upgraded.base);
});
