import { mapValues } from 'es-toolkit';
import { escapeMarkup } from '../../../html/escape.ts';
import type { I18n } from '../../../i18n/i18n.ts';
import { copyValues, defaultFacts, type Facts } from '../../company/facts.ts';
import type { PageDefinition, Part, Words, WrittenPage } from './definition.ts';

type Values = Record<string, string>;

export function wordsIn(i18n: I18n, words: Words, values: Values = {}): string {
  return typeof words === 'string' ? words : i18n.t({ ...words, values });
}

function partIn(i18n: I18n, part: Part, values: Values): string {
  if (typeof part === 'string' || !('table' in part)) return wordsIn(i18n, part, values);
  const [headings = [], ...rows] = part.table.map((row) =>
    row.map((cell) => escapeMarkup(wordsIn(i18n, cell))),
  );
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
  const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join('');
  const body = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`);
  return `<table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

/** What a page says in one language, until someone edits it. Any message may name `copyValues`. */
export function copyIn(
  i18n: I18n,
  { hero, seo, ...page }: WrittenPage,
  facts: Facts = defaultFacts,
): PageDefinition {
  const values = copyValues(facts, i18n);
  const escaped = mapValues(values, (value) => escapeMarkup(value));
  const said = (words: Words): string => wordsIn(i18n, words, values);
  const pieces = Object.entries(page.pieces).map(([key, piece]) => [
    key,
    {
      ...piece,
      text: piece.text
        .map((part) => partIn(i18n, part, piece.kind === 'html' ? escaped : values))
        .join('\n'),
    },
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
