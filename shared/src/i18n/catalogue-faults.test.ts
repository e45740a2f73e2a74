import { readPo } from './read-po.ts';
import { expect, test } from 'vitest';
import { catalogueFaults } from './catalogue-faults.ts';

const photos = '{count, plural, one {# photo} other {# photos}}';
const sixForms =
  '{count, plural, zero {# صورة} one {صورة} two {صورتان} few {# صور} many {# صورة} other {# صورة}}';
const when = '{day, select, today {Today} other {On {date}}}';

test.each([
  [photos, sixForms],
  [when, '{day, select, today {اليوم} other {في {date}}}'],
  ['<0>{name}</0> of {count, number}', '{count} من <0>{name}</0>'],
])('%s passes with a translation that fits', (id, arabic) =>
  expect(catalogueFaults([id], { [id]: arabic })).toEqual([]),
);

test.each([
  ['Save', undefined, 'has no Arabic'],
  ['Save', ' ', 'has no Arabic'],
  ['Delete {title}', 'حذف {title', 'is not valid ICU'],
  ['Delete {title}', 'حذف', 'lacks {title}'],
  ['Delete', 'حذف {title}', 'adds {title}'],
  ['<0>Call</0>', '<0>اتصل', 'lacks </0>'],
  [when, '{day, select, other {في {date}}}', 'lacks the case “today” of {day}'],
  [when, '{day, select, today {اليوم} other {أمس}}', 'lacks {date}'],
  [photos, sixForms.replace('two {صورتان}', ''), 'lacks the plural form “two” of {count}'],
])('%s fails as %s', (id, arabic, fault) =>
  expect(catalogueFaults([id], { [id]: arabic })).toEqual([expect.stringContaining(fault)]),
);

test('a catalogue is read as translators’ tools write it, without what is empty or obsolete', () => {
  const lines = [
    ['msgid ""', 'msgstr ""', '"Language: ar\\n"'],
    ['# A note', 'msgid ""', '"Say \\"oak\\"\\n"', '"twice"', 'msgstr "قل "', '"بلوط"'],
    ['msgid "Empty"', 'msgstr ""'],
    ['#~ msgid "Old"', '#~ msgstr "قديم"'],
  ];
  expect(readPo(lines.map((entry) => entry.join('\r\n')).join('\r\n\r\n'))).toEqual({
    'Say "oak"\ntwice': 'قل بلوط',
  });
});
