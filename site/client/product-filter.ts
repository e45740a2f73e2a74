import { fillIn } from '@joinery/shared/text/fill-in';
import { searchable } from '@joinery/shared/text/searchable';

export function enhanceProductFilter(): void {
  const input = document.querySelector<HTMLInputElement>('.filter input');
  const report = document.querySelector<HTMLElement>('.filter output');
  if (!input || !report) return;
  const cards = [...document.querySelectorAll<HTMLElement>('[data-keywords]')].map((card) => ({
    card,
    words: searchable(`${card.textContent} ${card.dataset['keywords']}`),
  }));

  const narrow = (): void => {
    // "doors" should find "door", and "الأبواب" should find "أبواب".
    const wanted = searchable(input.value)
      .split(/[\s,]+/)
      .map((word) => word.replace(/(?<=...)s$|^ال(?=...)/, ''));
    for (const { card, words } of cards)
      card.hidden = !wanted.every((word) => words.includes(word));
    for (const group of document.querySelectorAll<HTMLElement>('.product-group'))
      group.hidden = !group.querySelector('.card:not([hidden])');
    const found = cards.filter(({ card }) => !card.hidden).length;
    const words = report.dataset[found > 0 ? 'found' : 'none'] ?? '';
    const result = fillIn(words, { found, total: cards.length });
    report.textContent = input.value.trim() === '' ? '' : result;
  };
  input.addEventListener('input', narrow);
  // Back restores what was typed, without an input event.
  addEventListener('pageshow', narrow);
  narrow();
}
