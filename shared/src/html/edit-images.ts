import { unescape } from 'es-toolkit';
import { escapeMarkup } from './escape.ts';
import { attributesOf, replaceTags } from './tags.ts';

/** What to change about one picture. A null `url` removes it. */
export interface PictureEdit {
  url?: string | null;
  alt?: string;
}

function textOf(attribute = ''): string {
  return unescape(attribute.replaceAll('&nbsp;', '\u00a0'));
}

/** Changes the `img` tags that `edit` answers for, and leaves all other markup as it was written. */
export function editImages(
  markup: string,
  edit: (url: string, alt: string) => PictureEdit | undefined,
): string {
  if (!/<img/i.test(markup)) return markup;
  return replaceTags(markup, (tag) => {
    if (tag.name !== 'img' || tag.isClosing) return tag.source;
    const attributes = new Map([...attributesOf(tag)].toReversed());
    const [oldUrl, oldAlt] = [textOf(attributes.get('src')), textOf(attributes.get('alt'))];
    const { url = oldUrl, alt = oldAlt } = edit(oldUrl, oldAlt) ?? {};
    if (url === null) return '';
    if (url === oldUrl && alt === oldAlt) return tag.source;
    attributes.set('src', escapeMarkup(url)).set('alt', escapeMarkup(alt));
    const written = [...attributes].map(
      ([name, value]) => ` ${name}="${value.replaceAll('"', '&quot;')}"`,
    );
    return `<img${written.join('')}>`;
  });
}
