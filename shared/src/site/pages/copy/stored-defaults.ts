// The admin stores some default copy as it stands, and an owner who changes one line of a list
// stores the rest unchanged. Those words have a translation already. What the owner wrote stays in
// English until it is translated, since the default's translation may say something no longer true.
import { zip } from 'es-toolkit';
import { english } from '../../../i18n/i18n.ts';
import { firstText, lines } from '../../../text/stored-text.ts';
import { factsOf } from '../../company/facts.ts';
import type { SiteContext } from '../context.ts';
import type { PageDefinition, WrittenPage } from './definition.ts';
import { copyIn } from './in-language.ts';

/** Stored text as it is shown. Undefined if it is blank. */
export type Said = (stored: unknown) => string | undefined;

function wordsOf({ hero, seo, pieces, faq = [] }: PageDefinition): (string | undefined)[] {
  return [
    ...Object.values(hero),
    ...Object.values(seo),
    ...Object.values(pieces).map(({ text }) => text),
    ...faq.flatMap(({ question, answer }) => [question, answer]),
  ];
}

export function defaultsTranslated(
  { language, englishContent }: SiteContext,
  written: WrittenPage,
  shown: PageDefinition,
): Said {
  if (language === 'en') return (stored) => firstText(stored);
  const original = copyIn(english, written, factsOf(englishContent.site_settings[0]));
  const pairs = zip(wordsOf(original), wordsOf(shown)).flatMap(([from, to]) => {
    const [before, after] = [lines(from), lines(to)];
    return [[from, to] as const, ...(before.length === after.length ? zip(before, after) : [])];
  });
  const translations = new Map(pairs);
  return (stored) => {
    const text = firstText(stored);
    const byLine = (line: string): string => translations.get(line.trim()) ?? line;
    return text && (translations.get(text) ?? text.replace(/.+/g, byLine));
  };
}
