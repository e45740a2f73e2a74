import { searchable } from '@joinery/shared/text/searchable';
import { i18n } from './i18n.ts';

export function enhanceProductFilter(): void {
  const input = document.querySelector<HTMLInputElement>('.filter input');
  const report = document.querySelector<HTMLElement>('.filter output');
  if (!input || !report) return;
  const cards = [...document.querySelectorAll<HTMLElement>('[data-keywords]')].map((card) => ({
    card,
    words: searchable(`${card.textContent} ${card.dataset['keywords']}`),
  }));

  const narrow = (): void => {
    // "doors" should find "door".
    const wanted = searchable(input.value)
      .split(/[\s,]+/)
      .map((word) => word.replace(/(?<=...)s$/, ''));
    for (const { card, words } of cards)
      card.hidden = !wanted.every((word) => words.includes(word));
    for (const group of document.querySelectorAll<HTMLElement>('.product-group'))
      group.hidden = !group.querySelector('.card:not([hidden])');
    const found = cards.filter(({ card }) => !card.hidden).length;
    const result =
      found > 0
        ? i18n.t('{found} of {total}', { found, total: cards.length })
        : i18n.t('Nothing here matches, but we may still make it. Ask us.');
    report.textContent = input.value.trim() === '' ? '' : result;
  };
  input.addEventListener('input', narrow);
  // Back restores what was typed, without an input event.
  addEventListener('pageshow', narrow);
  narrow();
}
