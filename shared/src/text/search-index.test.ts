import { expect, test } from 'vitest';
import { createSearchIndex } from './search-index.ts';

function indexOf(...entries) {
  const index = createSearchIndex();
  for (const [title, texts = [], rank = 0] of entries)
    index.put({ id: title, title, rank, texts: texts.map((text) => ({ text })) });
  return index;
}

const shown = (stretches) =>
  stretches.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
const titles = (index, typed) => index.search(typed, 10).map(({ title }) => shown(title));

test.each([
  ['wardrobe', 'Two [Wardrobes]'],
  ['boxes', 'A [box] for a boxer'],
  ['shelves', 'One [shelf]'],
  ['company', 'For [companies]'],
  ['joiners', 'A [joiner’s] bench'],
  ['ward', 'A [wardrobe]'],
  ['a door', '[A] [door] of ash'],
  ['wardobe', 'A [wardrobe]'],
  ['wadrrobe', 'A [wardrobe]'],
  ['dorrs', 'A [door]'],
  ['oka', 'Of [oak]'],
  ['fire dor', 'A fine [fire] [door]'],
  ['teak', 'Our team likes [teak]'],
  ['fire door', '[Fire]-rated [doors]'],
  ['firedoor', '[Fire]-rated [doors]'],
  ['oak ward robes', 'An [oak] [wardrobe]'],
  ['kitchn cabnets', 'A [kitchen] [cabinet]'],
  ['اخشاب', 'أجود [الأخشاب]'],
  ['fire-rated', '[Fire] [rated]'],
  ['fitout', 'Shop [fit-outs]'],
  ['fit-out', 'A shop [fitout]'],
  ['fit out', 'A shop [fitout]'],
  ['ispm15 18mm', '[ISPM] [15], [18mm]'],
  ['18mm', '[18] [mm] thick'],
  ['q3f7a', 'See [Q-3F7A]'],
  ['cafe', 'A [Café]'],
  ['pal\u200blet', 'A [pallet]'],
  ['pallet', 'A [pal\u200blet]'],
  ['أبواب', 'الخزائن [وأبوابها]'],
  ['الخشب', 'الباب من [الخشب] الصلب'],
  ['الخزا', 'باب [خزانة]'],
  ['oak do', 'An [oak] door'],
  ['خشب', 'مصنوع [بِالْخَشَـبِ]'],
  ['خزانه', 'هذه [خزانتها] وتلك [الخزانة]'],
  ['مبني احمد', '[مبنى] [أحمد]'],
  ['١٢٠٠', '[1200] × 800'],
  ['00973-3912-3456', 'Call [3912] [3456]'],
  ['0097339123456', 'Call [3912 3456]'],
  ['39123456', 'Call +[٩٧٣ ٣٩١٢ ٣٤٥٦]'],
  ['+973 391', 'Call [39123456]'],
  ['+973 3912 34', 'Call +[973 3912 3456]'],
  ['+9733', 'Call +[973 3912 3456]'],
  ['3456', 'Call [39123456]'],
  ['050 123 4567', 'Call +[966501234567]'],
  ['sam@example.com', '[sam]@[example].[com]'],
])('%s marks %s', (typed, expected) => {
  const [hit] = indexOf(['Title', [expected.replace(/[[\]]/g, '')]]).search(typed, 10);
  expect(shown(hit.snippet)).toBe(expected);
});

test.each(['39123457', 'oak walnut', '', ' ?! ', 'constructor'])('“%s” finds nothing', (typed) => {
  expect(titles(indexOf(['Oak', ['3912 3456']]), typed)).toEqual([]);
});

test.each([
  ['+973 1778 1234', 'Call +973 1778 1234 - 3912 3456'],
  ['(+973) 3912 3456', 'Call +973 3912 3456 (08.30-17.00)'],
  ['+973 3912 3456 12 doors', 'Call +973 3912 3456 about 12 doors'],
])('“%s” is found, though more digits follow it', (typed, text) => {
  expect(titles(indexOf(['Oak', [text]], ['Ash', ['+973 1700 0000']]), typed)).toEqual(['Oak']);
});

test('whole words in a title come first, then its half-typed words, then other text', () => {
  const index = indexOf(
    ['Hinges', ['For a door']],
    ['Doorways'],
    ['Doors', [], 2],
    ['Fire-Rated Doors', [], 1],
  );
  expect(titles(index, 'door')).toEqual(['Fire-Rated [Doors]', '[Doors]', '[Doorways]', 'Hinges']);
  expect(index.search('door', 2)).toHaveLength(2);
});

test('a typo that one text shares still finds the title that was meant', () => {
  const index = indexOf(['Pallets'], ['Sam', ['One palet, please']]);
  expect(titles(index, 'palet')).toEqual(['Sam', '[Pallets]']);
});

test('two words typed as one find their title, even if a text has them as one', () => {
  const index = indexOf(['Book Shelves'], ['Sam', ['One bookshelf, please']]);
  expect(titles(index, 'bookshelf')).toEqual(['Sam', '[Book] [Shelves]']);
});

test('the snippet is from the text with the words that the title lacks', () => {
  const long = `${'Some words before. '.repeat(9)}Doors of walnut. ${'And after. '.repeat(30)}`;
  const index = indexOf(['Doors', ['Doors of oak', 'doors-bahrain', long]]);
  const [hit] = index.search('walnut doors', 10);
  expect([hit.source.text, hit.passage]).toEqual([long, 'walnut']);
  expect(shown(hit.snippet)).toMatch(/^…words before\. \[Doors] of \[walnut]\. And.{99,140}\S…$/);
  expect(index.search('doors', 10)[0].source).toBeUndefined();
});

test('an entry that is replaced or removed is not found by its old words', () => {
  const index = indexOf(['Sam', ['walnut']]);
  index.put({ id: 'Sam', title: 'Sam', rank: 0, texts: [{ text: 'teak' }] });
  expect([titles(index, 'walnut'), titles(index, 'teak')]).toEqual([[], ['Sam']]);
  index.remove('Sam');
  expect(titles(index, 'sam')).toEqual([]);
});
