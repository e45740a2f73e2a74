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

const tagPattern =
  /<!--[^]*?(?:-->|$)|<(\/?)([a-z][^\s/>]*)((?:[^>=]+|=\s*"[^"]*"?|=\s*'[^']*'?|=)*)>?/gi;
const attributePattern = /([^\s/=]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|(\S*)))?/g;

export function replaceTags(markup: string, replace: (tag: Tag) => string): string {
  return markup.replace(
    tagPattern,
    (source, slash, name: string = '', attributeText: string = '') =>
      replace({ name: name.toLowerCase(), isClosing: slash === '/', source, attributeText }),
  );
}

/** Entities in values are not decoded. If a name is repeated the first counts, as in a browser. */
export function attributesOf({ attributeText }: Tag): Map<string, string> {
  const pairs = [...attributeText.matchAll(attributePattern)].map(
    ([, name = '', double, single, bare]) =>
      [name.toLowerCase(), double ?? single ?? bare ?? ''] as const,
  );
  return new Map(pairs.toReversed());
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
