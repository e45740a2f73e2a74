// What can be checked of a translation without reading Arabic.
import { attributesOf, inlineTag, partsOf, type Tag } from '@joinery/shared/html/tags';
import type { I18n } from '@joinery/shared/i18n/i18n';
import { directionOf } from '@joinery/shared/text/direction';

/** These hold words or say which language they are in, so a translation may change them. */
const wordAttributes = new Set(['alt', 'title', 'dir', 'lang']);
const isInline = ({ name }: Tag): boolean => inlineTag.test(name);
const typedAddress = /(?:https?:\/\/|www\.|[\w.+-]+@)[\w./%?=&#~+-]*[\w/]/gi;
/** Persian and Urdu have Arabic's script, and letters that it lacks. */
const otherLanguage = /[کیےٹڈڑں]/;

function signature(tag: Tag): string {
  const attributes = attributesOf(tag);
  const kept = [...attributes].filter(([name]) => !wordAttributes.has(name));
  const isDescribed = Boolean(attributes.get('alt')?.trim());
  return JSON.stringify([tag.name, tag.isClosing, isDescribed, kept.map(String).toSorted()]);
}

/** Arabic orders its words differently, so bold words and links may move, but only within their block. */
function markupOf(text: string): string {
  const blocks: string[][] = [[]];
  for (const part of partsOf(text)) {
    if (typeof part === 'string') continue;
    if (isInline(part)) blocks.at(-1)?.push(signature(part));
    else blocks.push([signature(part)], []);
  }
  return JSON.stringify(blocks.map((tags) => tags.toSorted()));
}

/** The words of each block, without tags or entities. */
function blocksOf(text: string): string[] {
  return partsOf(text)
    .map((part) => (typeof part === 'string' ? part : isInline(part) ? '' : '\0'))
    .join('')
    .replace(/&#?\w+;/g, ' ')
    .split('\0')
    .map((block) => block.trim());
}

function addressesIn(words: string): string {
  return [...new Set(words.match(typedAddress))].toSorted().join(' ');
}

function figuresOf(words: string): string[] {
  return words.replace(/(?<=\d)[,٬](?=\d{3})/g, '').match(/\d+/g) ?? [];
}

/** A block such as "MDF" or "Blum Tandembox" may stay as it is, but not a sentence. */
function isLeftInEnglish(block: string): boolean {
  const words = block.replace(typedAddress, '');
  return (words.match(/\b[a-z]{2,}/g)?.length ?? 0) > 2 && directionOf(words) === 'ltr';
}

export function faultInTranslation(
  english: string,
  arabic: string,
  i18n: I18n,
): string | undefined {
  const [before, after] = [blocksOf(english), blocksOf(arabic)];
  const [source, written] = [before.join(' '), after.join(' ')];
  const prose = written.replace(typedAddress, '');
  const hasNoArabic = /[a-z]{2}/.test(prose) && !/\p{Script=Arabic}/u.test(prose);
  if (hasNoArabic || otherLanguage.test(prose) || after.some(isLeftInEnglish))
    return i18n.t('The model’s answer was not kept: it was not all in Arabic.');
  const addsMarkdown = arabic.includes('**') && !english.includes('**');
  if (
    addsMarkdown ||
    markupOf(english) !== markupOf(arabic) ||
    addressesIn(source) !== addressesIn(written)
  )
    return i18n.t('The model’s answer was not kept: it changed the markup, a link or a picture.');
  // Arabic is shorter than English, but never by this much.
  const isCutShort = before.some((block, index) => {
    const { length } = after[index] ?? '';
    return block.length > 80 ? length < block.length * 0.3 : block !== '' && length === 0;
  });
  if (isCutShort) return i18n.t('The model’s answer was cut short.');
  const known = new Set(figuresOf(source));
  const invented = figuresOf(written).find((figure) => !known.has(figure));
  return (
    invented &&
    i18n.t(
      'The model’s answer was not kept: it gave a figure, {invented}, that is not in the record.',
      { invented },
    )
  );
}
