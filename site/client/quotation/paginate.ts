// Lays out the pages here, because Safari can neither number them nor repeat a table's headings.

/** A piece taller than this share of a page is split, since moving it whole would leave a large gap. */
const tallShare = 0.3;
/** Fewer characters than this are not worth leaving at the foot of a page. */
const leastKept = 80;
/** Text is cut at a space, unless there is none within this many characters. */
const longestWord = 40;

function copyOf(element: Element, isDeep = true): Element {
  const copy = element.cloneNode(isDeep);
  if (!(copy instanceof Element)) throw new TypeError('An element is copied as an element.');
  return copy;
}

function splittable(piece: Element): Element | null {
  return piece.querySelector('[data-splits]');
}

/** A copy of the piece, with only the text before or after an offset. Markup in the text is kept. */
function partOf(piece: Element, offset: number, side: 'before' | 'after'): Element {
  const part = copyOf(piece);
  const walker = document.createTreeWalker(splittable(part) ?? part, NodeFilter.SHOW_TEXT);
  let left = offset;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.nodeValue ?? '';
    const at = Math.max(0, left);
    node.nodeValue = side === 'before' ? text.slice(0, at) : text.slice(at);
    left -= text.length;
  }
  if (side === 'after')
    for (const once of part.querySelectorAll('[data-once]')) once.replaceChildren();
  return part;
}

/** The last good place to cut, at or before the offset. It is never inside a surrogate pair. */
function cutIn(text: string, offset: number): number {
  const start = Math.max(0, offset - longestWord);
  const space = text.slice(start, offset + 1).search(/\s\S*$/);
  if (space >= 0) return start + space + 1;
  return /[\udc00-\udfff]/.test(text.charAt(offset)) ? offset - 1 : offset;
}

/** Fills `stack` with a sheet for each page of `paper`. The stack must be laid out, though unseen. */
export function paginate(paper: Element, stack: ParentNode): void {
  const [flow, foot] = paper.children;
  if (!flow || !foot) throw new TypeError('A paper has a body and a foot.');
  const emptyTable = copyOf(flow.querySelector('table') ?? flow);
  emptyTable.querySelector('tbody')?.replaceChildren();

  const addSheet = (): Element => {
    const [sheet, empty] = [copyOf(paper, false), copyOf(flow, false)];
    sheet.classList.add('q-sheet');
    sheet.append(empty, copyOf(foot));
    stack.append(sheet);
    return empty;
  };
  let body = addSheet();

  function put(piece: Element): void {
    const isRow = piece.localName === 'tr';
    if (isRow && !body.querySelector('table')) body.append(copyOf(emptyTable));
    (isRow ? body.querySelector('tbody') : body)?.append(piece);
  }

  function takeBack(piece: Element): void {
    piece.remove();
    body.querySelector('tbody:empty')?.parentElement?.remove();
  }

  function measure(piece: Element): { fits: boolean; isTall: boolean } {
    put(piece);
    const fits = body.scrollHeight <= body.clientHeight;
    const isTall = piece.clientHeight > body.clientHeight * tallShare;
    takeBack(piece);
    return { fits, isTall };
  }

  /** How much of the piece's text fits on this sheet. */
  function roomFor(piece: Element): number {
    const text = splittable(piece)?.textContent ?? '';
    let [low, high] = [0, text.length];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (measure(partOf(piece, middle, 'before')).fits) low = middle;
      else high = middle;
    }
    return cutIn(text, low);
  }

  function place(piece: Element): void {
    const { fits, isTall } = measure(piece);
    const isAlone = body.childElementCount === 0;
    const kept = !fits && isTall ? roomFor(piece) : 0;
    if (kept >= (isAlone ? 1 : leastKept)) {
      put(partOf(piece, kept, 'before'));
      body = addSheet();
      place(partOf(piece, kept, 'after'));
    } else if (fits || isAlone) put(piece);
    else {
      // The totals take the last line with them, so that they never start a page.
      const last = piece.matches('.q-totals') && body.querySelector('tr + tr:last-child');
      const comesAlong = last && last.clientHeight < body.clientHeight * tallShare;
      body = addSheet();
      if (comesAlong) put(last);
      place(piece);
    }
  }

  for (const piece of flow.querySelectorAll(':scope > :not(table), tbody > tr'))
    place(copyOf(piece));

  const numbers = [...stack.querySelectorAll('[data-page]')];
  for (const [index, number] of numbers.entries())
    number.textContent = number.textContent
      .replace('{number}', String(index + 1))
      .replace('{total}', String(numbers.length));
}
