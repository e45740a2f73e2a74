import { attributesOf, emptyTag, joinParts, partsOf, type Part, type Tag } from './tags.ts';

/** A screen reader reads one of these as a whole, so it would say repeated words twice. */
const readAsOne = /^(a|li|p|td|th)$/;

interface Opened {
  name: string;
  words: string;
  caption?: string;
  /** The places, among the parts, of the pictures inside. */
  pictures: number[];
}

function altOf(picture: Tag): string {
  return attributesOf(picture).get('alt') ?? '';
}

function withAlt(picture: Tag, alt: string): Tag {
  const attributeText = picture.attributeText.replace(
    / alt(="[^"]*")?(?= width=)/,
    () => ` alt="${alt}"`,
  );
  return { ...picture, attributeText, source: `<img${attributeText}>` };
}

function asAlt(words: string): string {
  return words.replace(/\s+/g, ' ').trim().replaceAll('"', '&quot;');
}

function settle(parts: Part[], { name, words, caption, pictures }: Opened): void {
  const repeated = readAsOne.test(name) && pictures.length > 0 && asAlt(words).toLowerCase();
  for (const place of pictures) {
    const picture = parts[place];
    if (typeof picture !== 'object') continue;
    const alt = asAlt(altOf(picture));
    if (alt === '' && caption) parts[place] = withAlt(picture, caption);
    else if (alt.toLowerCase() === repeated) parts[place] = withAlt(picture, '');
  }
}

/**
 * In sanitised markup, a figure's caption stands in for a missing alt text, and an alt text that only
 * repeats the words beside it is emptied.
 */
export function withAltsSettled(clean: string): string {
  if (!clean.includes('<img')) return clean;
  const parts = partsOf(clean);
  const open: Opened[] = [];
  for (const [place, part] of parts.entries()) {
    if (typeof part === 'string') for (const element of open) element.words += part;
    else if (part.name === 'img') for (const element of open) element.pictures.push(place);
    else if (part.isClosing) {
      const [element, parent] = [open.pop(), open.at(-1)];
      if (element?.name === 'figcaption' && parent) parent.caption = asAlt(element.words);
      if (element) settle(parts, element);
    } else if (!emptyTag.test(part.name)) open.push({ name: part.name, words: '', pictures: [] });
  }
  return joinParts(parts);
}
