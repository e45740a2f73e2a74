import { escapeMarkup } from '../../../html/escape.ts';
import type { I18n } from '../../../i18n/i18n.ts';
import { foundingYear } from '../../company/company.ts';
import type { PageDefinition, Part, Words, WrittenPage } from './definition.ts';

/** Any message of a page's copy may name the founding year, as `{year}`. */
export function wordsIn(i18n: I18n, words: Words): string {
  return typeof words === 'string' ? words : i18n.t({ ...words, values: { year: foundingYear } });
}

function partIn(i18n: I18n, part: Part): string {
  if (typeof part === 'string' || !('table' in part)) return wordsIn(i18n, part);
  const [headings = [], ...rows] = part.table.map((row) =>
    row.map((cell) => escapeMarkup(wordsIn(i18n, cell))),
  );
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
  const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join('');
  const body = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`);
  return `<table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

/** What a page says in one language, until someone edits it. */
export function copyIn(i18n: I18n, { hero, seo, ...page }: WrittenPage): PageDefinition {
  const said = (words: Words): string => wordsIn(i18n, words);
  const pieces = Object.entries(page.pieces).map(([key, piece]) => [
    key,
    { ...piece, text: piece.text.map((part) => partIn(i18n, part)).join('\n') },
  ]);
  return {
    ...page,
    label: said(page.label),
    hero: {
      headline: said(hero.headline),
      subheadline: hero.subheadline && said(hero.subheadline),
      description: hero.description && said(hero.description),
    },
    seo: {
      title: said(seo.title),
      description: said(seo.description),
      keywords: seo.keywords && said(seo.keywords),
    },
    pieces: Object.fromEntries(pieces),
    faq: page.faq?.map(({ question, answer }) => ({
      question: said(question),
      answer: said(answer),
    })),
  };
}
