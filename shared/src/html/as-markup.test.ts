import { expect, test } from 'vitest';
import { asMarkup } from './as-markup.ts';
import { typeset } from './typeset.ts';

test.each([
  [
    'One.\n\nTwo.\n\n<h2>A</h2>\nThree.\r\n\r\nFour.',
    '<p>One.</p><p>Two.</p><h2>A</h2><p>Three.</p><p>Four.</p>',
  ],
  [
    '<ul>\n<li>One\n</li>\n\n<li>Two</ul>\n<b>Oak</b><br>\nAsh',
    '<ul>\n<li>One\n</li>\n\n<li>Two</ul><p><b>Oak</b><br>Ash</p>',
  ],
  ['<blockquote>One\n\nTwo</blockquote>', '<blockquote><p>One</p><p>Two</p></blockquote>'],
  ['<pre>One\n\nTwo</pre>', '<pre>One\n\nTwo</pre>'],
  ['<a href="/a">One<h2>Two</h2></a>', '<a href="/a">One<h2>Two</h2></a>'],
  ['One\n\n<!--more-->\n\nTwo', '<p>One</p><!--more--><p>Two</p>'],
  ['<mark>Oak</mark>', '<p><mark>Oak</mark></p>'],
  ['Oak &amp; ash &#8211; R&D, <5 m', '<p>Oak &amp; ash &#8211; R&amp;D, &lt;5 m</p>'],
])('%j is read as %j', (stored, expected) => {
  expect(asMarkup(stored)).toBe(expected);
});

test.each([
  ['We~make~and~fit~doors~of~44~mm~oak', 'We make and fit doors of 44~mm oak'],
  ['<b>We~make</b>~<i>and~fit</i>~doors', '<b>We make</b> <i>and fit</i> doors'],
  ['Call~+973~1700~0111', 'Call +973~1700~0111'],
  ['Boards~of~1200~×~600~x~18~mm', 'Boards of 1200~×~600~x~18~mm'],
  ['1200~1400~1600~1800~2000~2200~2400', '1200 1400 1600 1800 2000 2200 2400'],
  ['Call +973~1700~0111 for BD~120', 'Call +973~1700~0111 for BD~120'],
])('with no-break spaces, %s becomes %s', (stored, expected) => {
  expect(asMarkup(`<p>${stored.replaceAll('~', '&nbsp;')}</p>`)).toBe(
    `<p>${expected.replaceAll('~', '\u00a0')}</p>`,
  );
});

test.each([
  [
    'https://www.youtube.com/embed/a-B_1?si=x&amp;start=30',
    'https://www.youtube.com/watch?v=a-B_1&amp;t=30',
  ],
  ['//www.youtube-nocookie.com/embed/abc', 'https://www.youtube.com/watch?v=abc'],
  ['https://youtube.com/embed/videoseries?list=PL1', 'https://www.youtube.com/playlist?list=PL1'],
  [
    'https://youtube.com/embed?listType=playlist&list=PL1',
    'https://www.youtube.com/playlist?list=PL1',
  ],
  ['https://youtube.com/embed/live_stream?channel=UC1', 'https://www.youtube.com/channel/UC1/live'],
  ['https://m.youtube.com/watch?v=abc', 'https://www.youtube.com/watch?v=abc'],
  ['https://www.youtube.com/shorts/abc', 'https://www.youtube.com/watch?v=abc'],
  ['https://youtu.be/abc', 'https://www.youtube.com/watch?v=abc'],
  ['https://player.vimeo.com/video/123?h=ab12&amp;badge=0', 'https://vimeo.com/123/ab12'],
])('a frame of %s links to %s, as markup or as text', (source, page) => {
  const code = `<iframe width="560" src="${source}" allowfullscreen></iframe>`;
  const typed = code.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const link = `<a href="${page}">${page}</a>`;
  expect(asMarkup(`<h2>Watch</h2>${code}${code}`)).toBe(`<h2>Watch</h2><p>${link}<br>${link}</p>`);
  expect(asMarkup(`<p>Watch:${typed}</p>`)).toBe(`<p>Watch: ${link}</p>`);
});

test.each(['<iframe src=//youtu.be/abc>', '&lt;iframe src=//youtu.be/abc&gt;'])(
  '%s in an attribute is not a frame',
  (code) => {
    const stored = `<div data-html="${code}">Oak</div>`;
    expect(asMarkup(stored)).toBe(stored);
  },
);

// With time that grew as the square of the length, each of these would take minutes.
test.each(['<iframe ', '&lt;iframe ', '\n ', '1 ', '1', '1-', '(', '1 x ', '<div></p>', '\u00a0'])(
  '%j repeated is read in one pass',
  (piece) => {
    const stored = `<p>خشب</p>خشب ${piece.repeat(400_000 / piece.length)}`;
    expect(typeset(asMarkup(stored))).toContain('خشب');
  },
);
