// The editor's schema already drops fonts, colours and Google Docs' `<b>` around the whole paste.
// This mends the rest. Word, for one, writes a list as paragraphs, each with a level and a bullet.
import { storagePathOf } from '@joinery/shared/photos/storage-path';

function levelOf(element: Element | null): number {
  return Number(
    /mso-list:\s*l\d+\s+level(\d+)/i.exec(element?.getAttribute('style') ?? '')?.[1] ?? 0,
  );
}

/** Removes the paragraph's bullet, and returns the kind of list that it implies. */
function takeBullet(paragraph: Element): 'ol' | 'ul' {
  const bullet = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
  );
  bullet?.remove();
  return /^\s*\(?[\p{L}\p{N}][\p{L}\p{N}.]*[.)]/u.test(bullet?.textContent ?? '') ? 'ol' : 'ul';
}

function rebuildWordLists(page: Document): void {
  let open: Element[] = [];
  for (const paragraph of page.querySelectorAll('p')) {
    const level = levelOf(paragraph);
    if (level === 0) continue;
    const kind = takeBullet(paragraph);
    const isContinuing = open[0] === paragraph.previousElementSibling;
    open = isContinuing ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.localName !== kind) open.pop();

    if (open.length < level) {
      const list = page.createElement(kind);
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

export function cleanPaste(html: string): { html: string; droppedPictures: number } {
  const page = new DOMParser().parseFromString(html, 'text/html');
  rebuildWordLists(page);
  tuckInSublists(page);
  for (const paragraph of page.querySelectorAll('p.MsoNormal')) {
    if (paragraph.textContent.trim() === '') paragraph.remove();
  }
  // The site shows only pictures from our own Storage.
  const foreign = [...page.images].filter(
    (image) => !storagePathOf(image.getAttribute('src') ?? ''),
  );
  for (const image of foreign) image.remove();
  return { html: page.body.innerHTML, droppedPictures: foreign.length };
}
