import { expect, test } from 'vitest';
import { forms } from '../content/forms.ts';
import { safeHtml } from '../html/safe-html.ts';

const field = forms.home_services.shape.link;
const published = (href) =>
  /href="(.*?)"/.exec(safeHtml(`<a href="${href}">Teak</a>`, () => undefined))?.[1];

test.each([
  ['osmo.com/teak', 'https://osmo.com/teak'],
  [' \u200fshop.osmo.co.uk:8443/a.pdf?b#c', 'https://shop.osmo.co.uk:8443/a.pdf?b#c'],
  ['www.osmo.zip/', 'https://www.osmo.zip/'],
  ['wa.me/97339000000', 'https://wa.me/97339000000'],
  ['medium.com/@joiner.bh', 'https://medium.com/@joiner.bh'],
  ['https//osmo.com/', 'https://osmo.com/'],
  ['https:/osmo.com/', 'https://osmo.com/'],
  ['https://http://osmo.com/', 'http://osmo.com/'],
  ['hello@example.com', 'mailto:hello@example.com'],
  ['first.name@example.com?subject=Teak', 'mailto:first.name@example.com?subject=Teak'],
  ['mailto:hello@example.com', 'mailto:hello@example.com'],
  ['(+973) 1700-0111', 'tel:+97317000111'],
  ['tel: 00973 1700 0111', 'tel:+97317000111'],
  ['١٧٠٠ ۰۱۱۱', 'tel:17000111'],
  ['<hello@example.com>', 'mailto:hello@example.com'],
  ['mailto://hello@example.com', 'mailto:hello@example.com'],
  ['“my_shop.osmo.com/teak”', 'https://my_shop.osmo.com/teak'],
  ['//osmo.com/teak', 'https://osmo.com/teak'],
  ['//about', '/about'],
  ['/osmo.com', '/osmo.com'],
  ['#top', '#top'],
])('%j is the link %s, in a field and in stored text', (typed, link) => {
  expect([field.parse(typed), published(typed)]).toEqual([link, link]);
});

test.each(['brochure.PDF', 'about.html', 'index.php/doors', 'v1.2/notes', '2024', 'about'])(
  '%j names no site: stored text reads it as a path, and a field asks which was meant',
  (typed) => {
    expect(published(typed)).toBe(`/${typed}`);
    expect(field.safeParse(typed).error.issues[0].message).toContain('must start with https://');
  },
);

test('a field refuses two addresses, but takes a space inside one', () => {
  for (const two of ['osmo.com/a osmo.com/b', '/about /contact', '/about\n/contact'])
    expect(field.safeParse(two).error.issues[0].message).toContain('only one address');
  expect(field.parse('osmo.com/teak oil.pdf')).toBe('https://osmo.com/teak oil.pdf');
});
