import { expect, test } from 'vitest';
import { safeHref } from './safe-href.ts';
import { plainText, safeHtml } from './safe-html.ts';

const file = { src: '/pictures/a.webp', srcWidth: 800, width: 800, height: 600 };
const clean = (html) => safeHtml(html, (url) => (url === 'ours' ? file : undefined));

test('plain text becomes paragraphs, with its "<" shown', () => {
  expect(clean('Teak.\n\nAny width < 90 cm\nor <b by 2')).toBe(
    '<p>Teak.</p><p>Any width &lt; 90 cm<br />or &lt;b by 2</p>',
  );
});

test.each([
  ['<p onclick="x()">Oak<script>x()</script></p>', '<p>Oak</p>'],
  ['<p><a href=" java\tscript:x()">Oak</a></p>', '<p><span>Oak</span></p>'],
  ['<p style="position:fixed" class="x" id="app">Oak</p>', '<p>Oak</p>'],
  ['<p>Oak<img src="https://example.com/x" onerror="x()"></p>', '<p>Oak<span></span></p>'],
  ['<h1>Oak</h1></div></main><ul><li>Ash', '<h2>Oak</h2><ul><li>Ash</li></ul>'],
])('%s is made safe', (stored, expected) => {
  expect(clean(stored)).toBe(expected);
});

test('our own pictures get their published address and size', () => {
  expect(clean('<p><img src="ours" alt="Oak"></p>')).toMatch(
    /<img src="\/pictures\/a.webp" .*alt="Oak" width="800" height="600" loading="lazy"/,
  );
});

test.each([
  [
    '<figure><img src="ours"><figcaption>A <b>24"</b> door</figcaption></figure>',
    'A 24&quot; door',
  ],
  ['<figure><img src="ours" alt="Oak"><figcaption>A door</figcaption></figure>', 'Oak'],
  ['<ul><li><img src="ours" alt="Oak &amp; ash"> <b>oak</b> &amp; ash</li></ul>', ''],
  ['<p><img src="ours" alt="Oak">Oak is hard.</p>', 'Oak'],
])('the picture in %s is described as "%s"', (stored, alt) => {
  expect(clean(stored)).toContain(` alt="${alt}" `);
});

test.each([null, ' ', '<p><br></p>', '<script>x()</script>'])('%j has nothing to show', (html) => {
  expect(clean(html)).toBeUndefined();
});

test('plain text keeps words apart and signs whole', () => {
  expect(plainText('<h2>Oak &amp; ash</h2><p>Under &lt; 2&nbsp;m</p>')).toBe(
    'Oak & ash Under < 2 m',
  );
});

test.each([
  ['/about', '/about'],
  ['about', '/about'],
  ['/.//example.com', '/example.com'],
  ['www.example.com', 'https://www.example.com/'],
  ['tel:+97300000000', 'tel:+97300000000'],
  ['JavaScript:x()', undefined],
  ['data:text/html,x', undefined],
  ['', undefined],
])('the link %j becomes %j', (stored, expected) => {
  expect(safeHref(stored)).toBe(expected);
});
