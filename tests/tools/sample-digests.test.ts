import { typeOf } from '@joinery/shared/content/content-types';
import { parentLink } from '@joinery/shared/content/links';
import { cellsOf, familyDigest, lastingTables, rowDigest } from '@joinery/shared/sample/digest';
import { sampleDigests } from '@joinery/shared/sample/digests';
import { sampleFamilies } from '@joinery/shared/sample/recognise';
import { expect, test } from 'vitest';
import { sampleRows } from '../support/sample-rows.ts';

const tables = await sampleRows();

function digestsOf(table, row) {
  if (lastingTables.includes(table)) return cellsOf(table, row).map(({ digest }) => digest);
  const link = parentLink(table);
  const parent = link && tables[link.to].find(({ id }) => id === (row[link.column] ?? null));
  return rowDigest({ table, row }, parent && { table: link.to, row: parent });
}

const heading = `// The digests of every release's sample, since a site keeps the one that it started with. Remove none.
// After changing the sample, add its new ones with \`vitest run sample-digests --update\`.
// oxlint-disable-next-line lingui/no-unlocalized-strings -- digests`;

test('the digests cover the sample', async () => {
  const present = Object.entries(tables).flatMap(([table, rows]) =>
    rows.flatMap((row) => digestsOf(table, row)),
  );
  const families = Object.keys(tables)
    .filter((table) => typeOf(table).address)
    .flatMap((table) => sampleFamilies(table, (name) => tables[name] ?? []))
    .map((family) => familyDigest(family, family.parts));
  const all = [
    ...new Set([...sampleDigests.split(/\s+/).filter(Boolean), ...present, ...families]),
  ];
  const lines = all.join(' ').replace(/((?:\w+ ){8}\w+) /g, '$1\n');
  await expect(`${heading}\nexport const sampleDigests = \`\n${lines}\`;\n`).toMatchFileSnapshot(
    '../../shared/src/sample/digests.ts',
  );
});
