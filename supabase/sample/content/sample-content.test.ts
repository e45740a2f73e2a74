import { withoutCopies } from '@joinery/shared/content/follow';
import { parentOf } from '@joinery/shared/content/links';
import { translatedColumns, translationState, wordsIn } from '@joinery/shared/content/translation';
import { expect, test } from 'vitest';
import { sampleContent } from './sample-content.ts';

const tables = Object.fromEntries(
  sampleContent().map(({ table, rows }) => [table, rows.map(({ values }) => values)]),
);

/** What a tile only repeats of its subject shares the subject's translation. */
function stored(table, row) {
  const parent = parentOf(table, row);
  const subject = parent && tables[parent.table].find(({ id }) => id === parent.id);
  return subject ? withoutCopies(table, row, subject) : row;
}

const fields = Object.entries(tables).flatMap(([table, rows]) =>
  rows
    .map((row) => stored(table, row))
    .flatMap((row) =>
      translatedColumns(table).map(({ column, arabic }) => ({
        place: `${table}.${column}`,
        state: translationState(table, row, column),
        english: wordsIn(table, column, row[column]),
        arabic: wordsIn(table, column, row[arabic]),
      })),
    )
    .filter(({ state }) => state !== undefined),
);

/** Arabic spells out small numbers, and writes "1,600" without its comma. */
function shapeOf(words) {
  return Object.entries(words).map(([field, text]) => ({
    field,
    tags: text.match(/<[^>]+>/g),
    lines: text.startsWith('<') || text.split('\n').length,
    figures: text.replaceAll(/(?<=\d),(?=\d)/g, '').match(/\d[\d.]*\d/g),
  }));
}

test('no field of the sample is untranslated or out of date', () => {
  expect(fields.length).toBeGreaterThan(400);
  expect(fields.filter(({ state }) => state !== 'current')).toEqual([]);
});

test('the Arabic has the markup, lines and figures of the English', () => {
  for (const { place, english, arabic } of fields)
    expect.soft(shapeOf(arabic), place).toEqual(shapeOf(english));
});

test('the Arabic has Western digits, and no English but the trade’s abbreviations', () => {
  const texts = fields.flatMap(({ arabic }) => Object.values(arabic));
  const foreign = texts.filter((text) =>
    /[a-z٠-٩]/i.test(text.replaceAll(/<[^>]+>|LED|MDF|A4/g, '')),
  );
  expect(foreign).toEqual([]);
});
