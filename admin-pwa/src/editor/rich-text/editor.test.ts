// @vitest-environment jsdom
// happy-dom lacks much of a table’s interface, and does not parse HTML as a browser does.
import { allowedMarkup, commonAttributes } from '@joinery/shared/html/allowed-markup';
import { safeHtml } from '@joinery/shared/html/safe-html';
import { CellSelection } from '@tiptap/pm/tables';
import { Editor } from '@tiptap/react';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { directions } from './directions.ts';
import { inert, markupTheEditorLacks } from './lacking-markup.ts';
import { LinkMark } from './link-mark.ts';
import { pasting } from './pasting.ts';
import { Picture, schemaExtensions } from './schema.ts';
import { forEditor, forStorage } from './stored-html.ts';

// jsdom has no clipboard.
vi.stubGlobal('ClipboardEvent', Event);
vi.stubGlobal('DataTransfer', Object);
afterAll(() => vi.unstubAllGlobals());

const ours = 'https://example.supabase.co/storage/v1/object/public/blogs/blog/a.webp';

function open(stored = '') {
  const warnings = [];
  const pastes = pasting((message) => warnings.push(message));
  const editor = new Editor({
    extensions: [...schemaExtensions, LinkMark, Picture, directions, pastes],
    content: forEditor(stored),
    editorProps: { handleScrollToSelection: () => true },
  });
  onTestFinished(() => editor.destroy());

  function paste(data, type = 'text/html') {
    const clipboardData = { getData: (asked) => (asked === type ? data : '') };
    const event = Object.assign(new Event('paste', { cancelable: true }), { clipboardData });
    editor.view.dom.dispatchEvent(event);
    return saved();
  }
  function placeOf(words) {
    let place;
    editor.state.doc.descendants((node, at) => {
      if (node.text === words) place = at;
    });
    return place;
  }
  const saved = () => forStorage(editor.getHTML());
  return { editor, warnings, paste, placeOf, saved };
}

/** Each word and picture on the site, with the elements around it and their attributes. */
function shown(stored) {
  const html = safeHtml(stored, (src) => ({ src, srcWidth: 9, width: 9, height: 9 }));
  const walk = (node, around) => {
    if (node.nodeName === '#text') return [`${node.data}: ${around.toSorted().join(' ')}`];
    const name = { b: 'strong', i: 'em' }[node.localName] ?? node.localName;
    const attributes = [...node.attributes]
      .filter(({ name: key, value }) => !(key.endsWith('span') && value === '1'))
      .map(({ name: key, value }) => `${key}=${value}`);
    // The editor puts the words of a cell or an item in a paragraph.
    const inside = [...around, ...(name === 'p' ? [] : [name]), ...attributes];
    if (!node.firstChild) return [inside.toSorted().join(' ')];
    return [...node.childNodes].flatMap((child) => walk(child, inside));
  };
  return [...inert(html).content.childNodes].flatMap((node) => walk(node, []));
}

const samples = [
  '<p>Oak</p><h2>A</h2><h3>B</h3><h4>C</h4><h5>D</h5><h6>E</h6><hr><p>F<br>G</p>',
  '<p><b>a</b>,<strong>b</strong>,<i>c</i>,<em>d</em>,<u>e</u>,<s>f</s>,<small>g</small></p>',
  '<p>12 m<sup>2</sup> of H<sub>2</sub>O, <span lang="ar">خشب</span>, <a href="/a">Ash</a></p>',
  '<p><code>a <b>b</b></code></p><pre>a\n  <b>b</b></pre>',
  '<div dir="rtl"><p>MDF</p></div><blockquote><p>Oak</p></blockquote>',
  '<ul><li>Oak<ol start="3"><li>Ash</li></ol></li></ul>',
  '<dl><dt>Oak</dt><dd>Hard</dd></dl>',
  `<figure><a href="/a"><img src="${ours}" alt="Door"></a><figcaption>Teak</figcaption></figure>`,
  `<table><caption>Sizes</caption><thead><tr><th colspan="2" scope="col">A</th></tr><tr><td>B</td><td>C</td></tr></thead><tbody><tr><th rowspan="2">D</th><td colspan="1">E</td></tr><tr><td>F</td></tr><tr><td colspan="2" rowspan="1">G</td></tr></tbody><tfoot><tr><td>H</td><td>I</td></tr></tfoot></table>`,
];

test('the samples use every tag and attribute that the site allows', () => {
  const { content } = inert(samples.join(''));
  const selectors = Object.entries(allowedMarkup).flatMap(([tag, attributes]) => [
    tag,
    ...attributes.map((name) => `${tag}[${name}]`),
  ]);
  expect(selectors.filter((selector) => !content.querySelector(selector))).toEqual([]);
});

/** The sample, and then the sample with each common attribute on each element in turn. */
function* versionsOf(sample) {
  yield sample;
  const count = inert(sample).content.querySelectorAll('*').length;
  for (let place = 0; place < count; place++) {
    const template = inert(sample);
    const element = template.content.querySelectorAll('*')[place];
    for (const name of commonAttributes) element.setAttribute(name, name === 'dir' ? 'rtl' : 'fa');
    // The site does not keep a picture's.
    if (!element.matches('img, a:has(img)')) yield template.innerHTML;
  }
}

test.each(samples)('%s is the same on the site once it is saved, or pasted', (sample) => {
  for (const html of versionsOf(sample)) {
    expect(markupTheEditorLacks(html)).toEqual([]);
    const saved = open(html).saved();
    expect(shown(saved), `saved: ${html}`).toEqual(shown(html));
    expect(open(saved).saved()).toBe(saved);
    expect(shown(open().paste(html)), `pasted: ${html}`).toEqual(shown(html));
  }
});

const video =
  '<a href="https://www.youtube.com/watch?v=abc">https://www.youtube.com/watch?v=abc</a>';
const frame = '<iframe width="560" src="https://www.youtube.com/embed/abc?si=x"></iframe>';
const joined = 'We make and fit doors in oak'.replaceAll(' ', '\u00a0');
const wordItem = (bullet, words) =>
  `<p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">${bullet}&nbsp; </span>${words}</p>`;

test.each([
  [
    `${wordItem('1.', 'Cut')}<p>Then</p>${wordItem('2.', 'Fit')}`,
    '<ol><li><p>Cut</p></li></ol><p>Then</p><ol start="2"><li><p>Fit</p></li></ol>',
  ],
  [wordItem('٣-', 'خشب'), '<ol start="3"><li><p>خشب</p></li></ol>'],
  [wordItem('أ\u200c-', 'خشب'), '<ol><li><p>خشب</p></li></ol>'],
  [wordItem('-', 'Oak'), '<ul><li><p>Oak</p></li></ul>'],
  [
    '<b id="docs-internal-guid-1" style="font-weight:normal"><ul><li dir="rtl">MDF</li></ul></b>',
    '<ul dir="rtl"><li dir="rtl"><p>MDF</p></li></ul>',
  ],
  ['<article dir="rtl"><section><p>MDF</p></section></article>', '<p dir="rtl">MDF</p>'],
  ['<p>m<span style="vertical-align:super">2</span></p>', '<p>m<sup>2</sup></p>'],
  ['<p dir=RTL>MDF</p>', '<p dir="rtl">MDF</p>'],
  ['<p style="direction: rtl">MDF</p>', '<p dir="rtl">MDF</p>'],
  [
    '<b id="docs-internal-guid-1" style="font-weight:normal"><p dir="ltr">خشب</p></b>',
    '<p>خشب</p>',
  ],
  ['<div dir="ltr"><div>خشب</div></div>', '<p>خشب</p>'],
  ['<p><del>BD 90</del></p>', '<p><s>BD 90</s></p>'],
  ['<div>Oak</div><div><span style="color:red">Ash</span></div>', '<p>Oak</p><p>Ash</p>'],
  [`<p>${joined}</p>`, '<p>We make and fit doors in oak</p>'],
  [joined, '<p>We make and fit doors in oak</p>', 'text/plain'],
  [`<p>Watch.</p>${frame}`, `<p>Watch.</p><p>${video}</p>`],
  [`<pre>${frame.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</pre>`, `<pre>${video}</pre>`],
  [`Watch <this>:\n${frame}`, `<p>Watch &lt;this&gt;:</p><p>${video}</p>`, 'text/plain'],
])('pasting %s gives %s', (pasted, expected, type = 'text/html') => {
  const { paste, warnings } = open();
  expect([paste(pasted, type), warnings]).toEqual([expected, []]);
});

test('a pasted frame that is not a video is reported, and a stored one opens as source', () => {
  const map = '<p>Find us</p><iframe src="https://example.com/map"></iframe>';
  const { paste, warnings } = open();
  expect(paste(map)).toBe('<p>Find us</p>');
  expect(warnings).toEqual([expect.stringContaining('1 embedded player or page')]);
  expect(markupTheEditorLacks(map + frame)).toEqual(['<iframe>']);
});

const table = (...rows) => `<table>${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;
const cellsOf = (html) =>
  [...inert(html).content.querySelectorAll('tr')].map((row) =>
    [...row.cells].map((cell) => cell.textContent).join('|'),
  );
const plain = table('<td>a<td>b', '<td>c<td>d');
const merged = [
  table('<td>1<td rowspan=2>2', '<td>3'),
  table('<td rowspan=2>1<td>2', '<td>3'),
  table('<td colspan=2>1', '<td>2<td>3'),
  table('<td>1<td>2', '<td colspan=2 rowspan=9>3', ''),
  `<div dir="ltr">${table('<td rowspan=2 colspan=2>1<td>2', '<td>3')}</div><br>`,
];

test('a table with merged cells fills the cells of the table that it is pasted into', () => {
  const { editor, paste, placeOf } = open(plain);
  editor.commands.setTextSelection(placeOf('b'));
  expect(cellsOf(paste(merged[0]))).toEqual(['a|1|2', 'c|3|']);
});

test.each(merged)('%s can be pasted into any cell, or over a selection of cells', (pasted) => {
  const targets = [plain, table('<td rowspan=2>a<td>b', '<td>c', '<td colspan=2>d')];
  for (const [target, word] of targets.flatMap((one) =>
    ['a', 'b', 'c', 'd'].map((cell) => [one, cell]),
  )) {
    const { editor, paste, placeOf } = open(target);
    editor.commands.setTextSelection(placeOf(word));
    const saved = paste(pasted);
    expect([saved.match(/<table/g).length, saved.match(/>\d</g).join('')]).toEqual([
      1,
      '>1<>2<>3<',
    ]);
  }
  const { editor, paste, placeOf } = open(plain);
  const { doc, tr } = editor.state;
  editor.view.dispatch(
    tr.setSelection(CellSelection.create(doc, placeOf('a') - 2, placeOf('d') - 2)),
  );
  expect(cellsOf(paste(pasted))[0]).toMatch(/^1\|/);
});

test('a table that is pasted with other words goes after the table, and not inside it', () => {
  const { editor, paste, placeOf } = open(plain);
  editor.commands.setTextSelection(placeOf('a'));
  const saved = paste(`<p>Prices</p>${merged[0]}`);
  expect(cellsOf(saved)).toEqual(['a|b', 'c|d', '1|2', '3']);
  expect(saved).toContain('</table><p>Prices</p><table>');
});

test('directions and figures are shown, and not saved', () => {
  const stored =
    '<p>Oak doors, made and fitted by our own joiners</p><ul><li><p>MDF مقاوم للرطوبة</p></li><li><p>MDF</p></li></ul><p>اتصل على<br>+973 1700 0111</p>';
  const { editor, saved } = open(stored);
  const all = (selector) => [...editor.view.dom.querySelectorAll(selector)];
  expect(all('[dir=rtl]').map(({ localName }) => localName)).toEqual(['ul', 'p']);
  expect(all('[dir=ltr]').map(({ textContent }) => textContent)).toEqual(['+973 1700 0111']);
  expect(saved()).toBe(stored);
});

test.each([
  ['<hello@example.com>', 'mailto:hello@example.com'],
  ['/about', '/about'],
  ['www,osmo.com', undefined],
  ['a@example.com, b@example.com', undefined],
])('the link box makes of %j the link %s', (href, link) => {
  const { editor, saved } = open('<p>Teak</p>');
  editor.chain().selectAll().setLink({ href }).run();
  expect(/href="(.*?)"/.exec(saved())?.[1]).toBe(link);
});
