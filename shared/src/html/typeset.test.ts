import { expect, test } from 'vitest';
import { typeset } from './typeset.ts';

const prose = (html) =>
  typeset(`<div dir="auto">${html}</div>`).replace(/^<div[^>]*>|<\/div>$/g, '');
const figures = (html) => [...typeset(html).matchAll(/<bdo[^>]*>([^<]*)/g)].map(([, text]) => text);
const english = '<p>We make and fit doors, kitchens and wardrobes for homes</p>';

test.each([
  ['MDF مقاوم للرطوبة', 'rtl'],
  ['MDF مقاوم', 'rtl'],
  ['Blum مفصلات هادئة', 'rtl'],
  ['خشب Medium Density Fibreboard', 'rtl'],
  ['Doors أبواب', 'ltr'],
  ['مجلس seating, made to fit your room', 'ltr'],
  ['Oak &amp; ash', 'auto'],
])('the title %s runs %s', (title, dir) => {
  expect(typeset(`<h1 dir="auto">${title}</h1>`)).toBe(`<h1 dir="${dir}">${title}</h1>`);
});

test.each([
  ['<p>MDF مقاوم</p>', '<p dir="rtl">MDF مقاوم</p>'],
  ['<ul><li>خشب</li><li>MDF</li></ul>', '<ul dir="rtl"><li>خشب</li><li>MDF</li></ul>'],
  [
    '<ul><li>Oak veneer</li><li>خشب</li></ul>',
    '<ul><li>Oak veneer</li><li dir="rtl">خشب</li></ul>',
  ],
  ['<table><tr><td>خشب</td></tr></table>', '<table dir="rtl"><tr><td>خشب</td></tr></table>'],
  ['<ul dir="rtl"><li><p>Oak</p></li></ul>', '<ul dir="rtl"><li><p>Oak</p></li></ul>'],
  ['<p dir="ltr">خشب</p>', '<p dir="ltr">خشب</p>'],
])('in an English text, %s becomes %s', (stored, expected) => {
  expect(prose(english + stored)).toBe(english + expected);
});

test('an English paragraph in an Arabic text runs left to right', () => {
  expect(prose('<p>أبواب خشبية متينة</p><p>Oak.</p>')).toContain('<p dir="ltr">Oak.</p>');
});

test.each([
  '+973 1700 0111',
  '(+973) 1700-0111',
  '+973 (17) 000 111',
  '00973 17000111',
  '1700 0111',
  '+97317000111',
  '+٩٧٣ ١٧٠٠ ٠١١١',
  '+971 4 123 4567',
  '00966 5 1234 5678',
  '+44 (0)20 7946 0958',
  '+33 1 23 45 67 89',
  '123@example.com',
  '7stars.info@example.com',
  '12 500',
  '1 1/2&quot; x 3 1/2&quot;',
  '5&#x27;6&quot;',
  '±2 mm',
  '120 x 60 cm',
  '120×60×75',
  '1.2 m × 2.4 m',
  '24&quot; x 36&quot;',
  '18 mm',
  '12 m²',
  '2026-0042',
  '#1042',
  '08:30-17:30',
  '8am - 12pm',
  '-5°C',
])('%s stays in order among Arabic words', (figure) => {
  expect(figures(`<p>انظر ${figure}. شكرا (${figure})</p>`)[0]).toBe(figure);
  // Arabic digits are reversed among English words too.
  expect(figures(`<p>See ${figure}.</p>`)).toEqual(figure.includes('٩') ? [figure] : []);
});

test.each([
  ['اتصل (1700 0111) أو 3912 3456، 24 ساعة', ['(1700 0111)', '3912 3456']],
  ['اتصل (على 1700 0111)', ['1700 0111']],
  ['مقاس &quot;120 x 60&quot; فقط', ['120 x 60']],
  ['عام 2024 15 بابا بسعر 1,200.500', []],
  ['لوح MDF 18 mm ورقم Q-2026-0042', []],
  ['اتصل 0111 1700 973+', []],
  ['خشب &#x27;زان&#x27; &amp; 5', []],
])('the figures in %s are %j', (text, expected) => {
  expect(figures(`<p>${text}</p>`)).toEqual(expected);
});

test('a figure is kept in order across formatting, and alone in a cell', () => {
  expect(typeset('<p>مساحة 12 m<sup>2</sup></p>')).toBe(
    '<p><span>مساحة <bdo dir="ltr" class="piece">12 m</bdo></span><sup><span><bdo dir="ltr" class="piece">2</bdo></span></sup></p>',
  );
  expect(figures('<table dir="rtl"><tr><td>120 × 60</td></tr></table>')).toEqual(['120 × 60']);
});

test('what can hold no markup is given none', () => {
  const page = ['title', 'script', 'option', 'svg', 'textarea dir="auto"']
    .map((tag) => `<${tag}>اتصل&nbsp;1700 0111</${tag.split(' ')[0]}>`)
    .join('');
  expect(typeset(page)).toBe(page);
});

test('an attribute whose value ends like another attribute is left whole', () => {
  expect(typeset('<p title="a dir=" dir="auto">خشب</p>')).toBe(
    '<p dir="rtl" title="a dir=">خشب</p>',
  );
});

test('a plain field wraps between its words', () => {
  expect(typeset('<h1>Fitted\u00a0kitchens\u00a0in\u00a0oak</h1>')).toBe(
    '<h1>Fitted kitchens in oak</h1>',
  );
});
