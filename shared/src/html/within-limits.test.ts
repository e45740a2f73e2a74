import { expect, test } from 'vitest';
import { plainText, safeHtml } from './safe-html.ts';
import { withinLimits } from './within-limits.ts';

const clean = (html) => safeHtml(html, () => undefined);

function depthOf(html) {
  let [depth, deepest] = [0, 0];
  for (const [, slash] of html.matchAll(/<(\/?)[^>]*(?<!\/)>/g))
    deepest = Math.max(deepest, (depth += slash ? -1 : 1));
  return deepest;
}

test.each([
  '<p dir="rtl">Oak<br><a title="a > b" href=/a>Ash</a><!-- <b> --></p>',
  '<table><tr><th colspan="3">Oak</th></tr><tr><td rowspan=2>Ash</td></tr></table>',
  `<ul>${'<li><p>Oak'.repeat(100)}</ul>`,
  `<table>${'<tr><td>Oak<td>Ash'.repeat(100)}</table>`,
])('ordinary markup is left as it is (%#)', (markup) => {
  expect(withinLimits(markup)).toBe(markup);
});

test.each([
  '<b>',
  '<div>',
  '<b <>',
  '<b title="></b>">',
  '<b><!-- </b> -->',
  '<p><div></p>',
  '<ul><li>',
  '<table><tr><td>',
])('%s left open again and again is not nested without end, and no word is lost', (opening) => {
  const stored = `<p>Oak</p>${`${opening}x`.repeat(2000)} ash`;
  expect(depthOf(clean(stored))).toBeLessThanOrEqual(50);
  expect(plainText(stored).replaceAll(' ', '')).toBe(`Oak${'x'.repeat(2000)}ash`);
});

test('unclosed formatting does not break the lists that follow it', () => {
  expect(clean(`${'<b>'.repeat(66_000)}<ul><li>Oak</li></ul>`)).toBe(
    `${'<b>'.repeat(24)}<ul><li>Oak</li></ul>${'</b>'.repeat(24)}`,
  );
});

test('a very long word may be wrapped, and a very long address is left whole', () => {
  const [word, link] = ['x'.repeat(200), `<a href="/${'x'.repeat(300)}">`];
  expect(clean(`<p>${link}${word}${word}&amp;x</a></p>`)).toBe(
    `<p>${link}${word}<wbr />${word}<wbr />&amp;x</a></p>`,
  );
});

test('a table is at most 100 columns wide, whether by its cells or by their spans', () => {
  const rows = clean(`<table><tr>${'<td>x'.repeat(250)}</table>`)
    .split('<tr>')
    .slice(1);
  expect(rows.map((row) => row.match(/<td>/g).length)).toEqual([100, 100, 50]);
  const stairs = clean(`<table>${'<tr><td colspan=25 rowspan=200>x'.repeat(100)}</table>`);
  expect(stairs.match(/rowspan="200"/g)).toHaveLength(2);
});

test('paragraphs and links outlast unclosed divisions', () => {
  const paragraph = '<p><a href="/oak">Oak</a></p>';
  expect(clean(`<div>${paragraph}`.repeat(100)).split(paragraph)).toHaveLength(101);
});

test.each([
  ['colspan="1000000"', 'colspan="50"'],
  ['ROWSPAN = 99999', 'rowspan="200"'],
  ['colspan="&#49;000000"', 'colspan="1"'],
  ['colspan=1e9', 'colspan="1"'],
  ['colspan=-5', 'colspan="1"'],
])('a cell’s %s becomes %s', (written, limited) => {
  expect(clean(`<table><tr><td ${written}>Oak</td></tr></table>`)).toContain(`<td ${limited}>`);
});
