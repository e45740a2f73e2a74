// Reads the tags of stored markup in one pass. Neither pattern can fail part of the way through a
// match, so the time grows only with the text's length, however broken the markup is.

export interface Tag {
  /** In lower case. Empty for a comment. */
  name: string;
  isClosing: boolean;
  /** As it was written. */
  source: string;
  attributeText: string;
}

export type Part = Tag | string;

/** Tags that have no closing tag. A comment is one. */
export const emptyTag = /^(|area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
/** Tags that a line of text runs on through. */
export const inlineTag =
  /^(|a|abbr|b|big|cite|code|del|em|font|i|ins|mark|nobr|q|s|small|span|strike|strong|sub|sup|tt|u|wbr)$/;

const tagPattern =
  /<!--[^]*?(?:-->|$)|<(\/?)([a-z][^\s/>]*)((?:[^>=]+|=\s*"[^"]*"?|=\s*'[^']*'?|=)*)>?/gi;
const attributePattern = /([^\s/=]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|(\S*)))?/g;

/** The tags, and the text between them, in order. `joinParts` gives the markup back. */
export function partsOf(markup: string): Part[] {
  const parts: Part[] = [];
  let end = 0;
  for (const match of markup.matchAll(tagPattern)) {
    const [source, slash, name = '', attributeText = ''] = match;
    if (match.index > end) parts.push(markup.slice(end, match.index));
    parts.push({ name: name.toLowerCase(), isClosing: slash === '/', source, attributeText });
    end = match.index + source.length;
  }
  return end < markup.length ? [...parts, markup.slice(end)] : parts;
}

export function joinParts(parts: Part[]): string {
  return parts.map((part) => (typeof part === 'string' ? part : part.source)).join('');
}

export function replaceTags(markup: string, replace: (tag: Tag) => string): string {
  return partsOf(markup)
    .map((part) => (typeof part === 'string' ? part : replace(part)))
    .join('');
}

/** Entities in values are not decoded. If a name is repeated the first counts, as in a browser. */
export function attributesOf({ attributeText }: Tag): Map<string, string> {
  const pairs = [...attributeText.matchAll(attributePattern)].map(
    ([, name = '', double, single, bare]) =>
      [name.toLowerCase(), double ?? single ?? bare ?? ''] as const,
  );
  return new Map(pairs.toReversed());
}

/** Most tags lack a given attribute, and this does not parse those. */
export function attributeOf(tag: Tag, name: string): string | undefined {
  return tag.attributeText.toLowerCase().includes(name) ? attributesOf(tag).get(name) : undefined;
}

/** For example, the `alt` of every `img`. An element without the attribute gives "". */
export function attributeValues(markup: string, tagName: string, attribute: string): string[] {
  const values: string[] = [];
  replaceTags(markup, (tag) => {
    if (tag.name === tagName && !tag.isClosing)
      values.push((attributesOf(tag).get(attribute) ?? '').replaceAll('&amp;', '&'));
    return '';
  });
  return values;
}
