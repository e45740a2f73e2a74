// Where each page and term goes in the index. It depends on the content alone, and yet a small change
// moves very little.

/** FNV-1a, with its high bits folded into its low ones. Thirty bits are kept. */
export function hashOf(text: string): number {
  let hash = 0x81_1c_9d_c5;
  for (let place = 0; place < text.length; place++)
    hash = Math.imul(hash ^ text.charCodeAt(place), 0x01_00_01_93);
  return (hash ^ (hash >>> 15)) >>> 2;
}

/** It grows by a quarter at a time, and at least a tenth of it is spare. */
export function numbersFor(pageCount: number): number {
  let numbers = 8;
  while (pageCount > 0.9 * numbers) numbers = Math.ceil(numbers * 1.25);
  return numbers;
}

/**
 * Each page takes the first free number of a sequence that its id gives. The lowest ids choose first,
 * and those are the oldest, so a new page seldom displaces another.
 */
export function numbered<Page extends { id: string }>(pages: Page[]): Map<Page, number> {
  const count = numbersFor(pages.length);
  const taken = new Set<number>();
  const oldestFirst = pages.toSorted(
    (first, second) => Number(first.id > second.id) - Number(first.id < second.id),
  );
  return new Map(
    oldestFirst.map((page) => {
      let hash = hashOf(page.id);
      while (taken.has(hash % count)) hash = (Math.imul(hash, 1_664_525) + 1_013_904_223) >>> 0;
      taken.add(hash % count);
      return [page, hash % count];
    }),
  );
}

/** A file may start only about once in this many characters, at a term that its hash chooses. */
const stride = 500;

/**
 * Runs of terms of about a size. A run starts only at a chosen term, so a run that grows a little
 * does not push its last term into the next one, and that one's into the one after.
 */
export function inRuns<Term extends { hash: number }>(
  terms: Term[],
  size: number,
  lengthOf: (term: Term) => number,
): Term[][] {
  const starts: number[] = [];
  let room = 0;
  terms.forEach((term, place) => {
    const length = lengthOf(term);
    if (place === 0 || (length > room && term.hash % stride < length)) {
      starts.push(place);
      room = size;
    }
    room -= length;
  });
  return starts.map((start, run) => terms.slice(start, starts[run + 1]));
}
