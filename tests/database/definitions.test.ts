// Migrations are written by hand, so this holds the database to the content types' definitions.
import { columnsOf, tableNames, typeOf } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { forms } from '@joinery/shared/content/forms';
import { links, parentLink } from '@joinery/shared/content/links';
import { translatedColumns, wordKeys } from '@joinery/shared/content/translation';
import { slugLimit } from '@joinery/shared/text/slug';
import { describe, expect, test } from 'vitest';
import { backendForFile, insert } from '../support/backend.ts';
import { exampleRow } from '../support/example-rows.ts';
import { parseSnapshot } from '../support/parse-snapshot.ts';

const { query, visitor, admin, service } = await backendForFile();
const columns = await query(`
  select table_name, column_name, data_type, is_nullable from information_schema.columns
  where table_schema = 'public' and table_name <> 'admins'`);
const foreignKeys = await query(`
  select child.relname as "from", attname as "column", parent.relname as "to",
    case confdeltype when 'c' then 'delete' when 'n' then 'unlink' end as "onDelete",
    attnotnull as "isRequired"
  from pg_constraint
  join pg_class child on child.oid = conrelid
  join pg_class parent on parent.oid = confrelid
  join pg_attribute on attrelid = conrelid and attnum = conkey[1]
  where contype = 'f'`);
const triggers = await query(`
  select relname, proname, encode(tgargs, 'escape') as given from pg_trigger
  join pg_class on pg_class.oid = tgrelid join pg_proc on pg_proc.oid = tgfoid`);

function triggerArguments(table, routine) {
  const trigger = triggers.find(({ relname, proname }) => relname === table && proname === routine);
  return trigger?.given.split(String.raw`\000`).slice(0, -1);
}

const typeOfKind = {
  link: 'uuid',
  id: 'uuid',
  json: 'jsonb',
  switch: 'boolean',
  number: 'integer',
  money: 'integer',
  date: 'date',
  moment: 'timestamp with time zone',
};

/** These take only text or JSON of one shape. `quotations.test.ts` tries their limits. */
const shaped = ['file_key', 'lines', 'token'];

test('every table has a definition, and is listed after the tables that it links to', async () => {
  expect(new Set(columns.map(({ table_name }) => table_name))).toEqual(new Set(tableNames));
  const order = (await query('select private.content_tables() as name')).map(({ name }) => name);
  expect(order.toSorted()).toEqual(tableNames);
  const misplaced = Object.values(links)
    .flat()
    .filter(({ from, to }) => order.indexOf(to) > order.indexOf(from));
  expect(misplaced).toEqual([]);
});

test('the database and the app agree on which keys in JSON hold words', async () => {
  const [{ prosrc }] = await query(`select prosrc from pg_proc where proname = 'words_in'`);
  expect(/'key' in \(([^)]*)\)/.exec(prosrc)[1].match(/\w+/g)).toEqual(wordKeys);
});

test('a new site has no settings, and its first ones publish the Arabic edition', async () => {
  expect(await query('select from public.site_settings')).toEqual([]);
  const { id, is_arabic_published } = await insert(admin, 'site_settings', { tagline: 'Oak' });
  expect(is_arabic_published).toBe(true);
  await admin.from('site_settings').delete().eq('id', id).throwOnError();
});

describe.each(tableNames)('%s', (table) => {
  const type = typeOf(table);

  test('has the columns, links, audience and address of its definition', () => {
    const stored = columns
      .filter(({ table_name }) => table_name === table)
      .map((column) => [column.column_name, [column.data_type, column.is_nullable === 'NO']]);
    const defined = columnsOf(table).map(({ column, kind, required }) => [
      column,
      [typeOfKind[kind] ?? 'text', required === true || kind === 'switch'],
    ]);
    expect(Object.fromEntries(stored)).toEqual({
      id: ['uuid', true],
      ...Object.fromEntries(defined),
    });
    expect(new Set(foreignKeys.filter(({ from }) => from === table))).toEqual(
      new Set(links[table]),
    );

    // The change log and the push look for links only in columns that are named so.
    for (const { column } of links[table]) expect(column).toMatch(/_id$/);

    const parent = parentLink(table);
    expect(triggerArguments(table, 'record_change')).toEqual([
      type.audience,
      ...(type.parent ? [parent.to, parent.column] : []),
    ]);
    expect(triggerArguments(table, 'erase_history')).toEqual(type.isErasedOnDeletion && []);
    expect(triggerArguments(table, 'keep_digests')).toEqual(translatedColumns(table)[0] && []);
    expect(triggerArguments(table, 'derive_id')).toEqual(type.naturalKey);
    if (type.address)
      expect(triggerArguments(table, 'keep_former_address')).toEqual([
        type.address.slug,
        type.address.prefix,
      ]);
  });

  test('takes a row with no id, publishes it only to its audience, and has its limits', async () => {
    const row = await insert(admin, table, await exampleRow(admin, table));
    if (type.naturalKey)
      expect(row.id).toBe(derivedId(table, ...type.naturalKey.map((column) => row[column])));
    const snapshot = (await visitor.rpc('site_snapshot').throwOnError()).data;
    expect(snapshot.tables[table]?.some(({ id }) => id === row.id) ?? false).toBe(
      type.audience === 'visitors',
    );
    expect(() => parseSnapshot(snapshot)).not.toThrow();

    // One line of the migration gives every digest its limit, and there are many.
    const limited = columnsOf(table).filter(
      ({ column, digestOf }) => !digestOf && !shaped.includes(column),
    );
    for (const { column, kind, label, max = kind === 'slug' && slugLimit } of limited) {
      if (!max && kind !== 'choice') continue;
      const write = async (value) =>
        (
          await service
            .from(table)
            .update({ [column]: value })
            .eq('id', row.id)
        ).error?.message;
      const refusal = expect.stringContaining(`${table}_${column}_check`);
      if (kind === 'choice') {
        expect(await write('unlisted')).toEqual(refusal);
        continue;
      }
      const ofLength = (length) => {
        if (kind !== 'json') return (kind === 'url' ? '/' : 'a').padEnd(length, column[0]);
        const [opening, closing] = column === 'attachments' ? ['["', '"]'] : ['{"a": "', '"}'];
        return JSON.parse(opening.padEnd(length - closing.length, 'a') + closing);
      };
      expect([column, await write(ofLength(max)), await write(ofLength(max + 1))]).toEqual([
        column,
        undefined,
        refusal,
      ]);
      if (label)
        expect(forms[table].shape[column].safeParse(ofLength(max + 1)).success, column).toBe(false);
    }
  });
});
