// The editor's schema already drops fonts, colours and Google Docs' `<b>` around the whole paste.
// This mends the rest. Word, for one, writes a list as paragraphs, each with a level and a bullet.
import { embeddedTags } from '@joinery/shared/html/allowed-markup';
import { withVideoLinks } from '@joinery/shared/html/video-links';
import { withinLimits } from '@joinery/shared/html/within-limits';
import { withWrappingSpaces } from '@joinery/shared/html/wrapping-spaces';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { plainFigures } from '@joinery/shared/text/typed-text';
import { fitToSchema } from './stored-html.ts';
import { unmergeCells } from './tables.ts';

function levelOf(element: Element | null): number {
  return Number(
    /mso-list:\s*l\d+\s+level(\d+)/i.exec(element?.getAttribute('style') ?? '')?.[1] ?? 0,
  );
}

/** Removes the paragraph's bullet, and returns it. */
function takeBullet(paragraph: Element): string {
  const bullet = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
  );
  bullet?.remove();
  return plainFigures(bullet?.textContent ?? '');
}

/** As in "1.", "(a)" or "2.1". Arabic lists have "1-" and "أ-". */
const numbered = /^\(?[\p{L}\p{N}][\p{L}\p{N}.]*[-.)]/u;

function rebuildWordLists(page: Document): void {
  let open: Element[] = [];
  for (const paragraph of page.querySelectorAll('p')) {
    const level = levelOf(paragraph);
    if (level === 0) continue;
    const bullet = takeBullet(paragraph);
    const kind = numbered.test(bullet) ? 'ol' : 'ul';
    const isContinuing = open[0] === paragraph.previousElementSibling;
    open = isContinuing ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.localName !== kind) open.pop();

    if (open.length < level) {
      const list = page.createElement(kind);
      if (paragraph.dir) list.dir = paragraph.dir;
      // A list that goes on after a paragraph keeps its numbers.
      const start = /(\d+)\D*$/.exec(bullet)?.[1];
      if (kind === 'ol' && start) list.setAttribute('start', start);
      const parentItem = open.at(-1)?.lastElementChild;
      if (parentItem) parentItem.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    const item = page.createElement('li');
    item.append(paragraph);
    open.at(-1)?.append(item);
  }
}

/** Google Docs nests a list directly in a list, where it belongs inside the item before it. */
function tuckInSublists(page: Document): void {
  for (const sublist of page.querySelectorAll(':is(ul, ol) > :is(ul, ol)')) {
    if (sublist.previousElementSibling?.localName === 'li')
      sublist.previousElementSibling.append(sublist);
  }
}

function readDirections(page: Document): void {
  // Google Docs and Gmail mark all text as left to right, even Arabic, unless it was turned round.
  const unasked =
    '[id^="docs-internal-guid"] [dir="ltr"], body > div[dir="ltr"]:not([data-pm-slice])';
  for (const element of page.querySelectorAll(unasked)) element.removeAttribute('dir');
  for (const element of page.querySelectorAll('[style*="rtl"]:not([dir])')) {
    if (/direction:\s*rtl/.test(element.getAttribute('style') ?? ''))
      element.setAttribute('dir', 'rtl');
  }
  // The editor does not keep these wrappers, so what is in them takes their direction.
  for (const wrapper of page.querySelectorAll('article, body, main, section')) {
    for (const child of wrapper.matches('[dir="rtl"]') ? wrapper.children : [])
      if (!child.hasAttribute('dir')) child.setAttribute('dir', 'rtl');
  }
  // Google Docs marks a list's items, but the list decides the side that has room for the markers.
  for (const list of page.querySelectorAll('[id^="docs-internal-guid"] :is(ul, ol):not([dir])')) {
    if (list.querySelector(':scope > li') && !list.querySelector(':scope > li:not([dir="rtl"])'))
      list.setAttribute('dir', 'rtl');
  }
}

/** If the paste is one table and nothing else, leaves only its cells, to fill those of another. */
function reduceToCells({ body }: Document): void {
  const table = body.querySelector('table');
  if (!table || table.textContent.trim() !== body.textContent.trim()) return;
  if (table.querySelectorAll('img').length < body.querySelectorAll('img').length) return;
  unmergeCells(table);
  body.replaceChildren(table);
}

export interface CleanPaste {
  html: string;
  droppedPictures: number;
  /** Frames and players, other than the videos that became links. */
  droppedEmbeds: number;
}

export function cleanPaste(html: string, isIntoTable: boolean): CleanPaste {
  const markup = withinLimits(withWrappingSpaces(withVideoLinks(html)));
  const page = new DOMParser().parseFromString(markup, 'text/html');
  for (const element of page.body.querySelectorAll('style, script, title')) element.remove();
  readDirections(page);
  rebuildWordLists(page);
  tuckInSublists(page);
  for (const paragraph of page.querySelectorAll('p.MsoNormal')) {
    if (paragraph.textContent.trim() === '' && !paragraph.querySelector('img')) paragraph.remove();
  }
  // The site shows only pictures from our own Storage.
  const foreign = [...page.images].filter(
    (image) => !storagePathOf(image.getAttribute('src') ?? ''),
  );
  const embeds = [...page.querySelectorAll(embeddedTags.join())];
  for (const element of [...foreign, ...embeds]) element.remove();
  fitToSchema(page.body);
  if (isIntoTable) reduceToCells(page);
  const counts = { droppedPictures: foreign.length, droppedEmbeds: embeds.length };
  return { html: page.body.innerHTML, ...counts };
}
