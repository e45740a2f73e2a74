// English in an Arabic page is marked as such, so that a screen reader changes its voice.
import { hasRightToLeft } from '../text/direction.ts';
import { attributesOf, emptyTag, joinParts, partsOf, type Part, type Tag } from './tags.ts';

/** The first choice passes over an entity. Abbreviations and units, such as "MDF" and "cm", are not words. */
const latinRun = /&#?\w+;|[A-Za-z](?:(?:[\w .,:/@’+-]|&#?\w+;)*[A-Za-z])?/g;
const isWord = (run: string): boolean => /[A-Za-z][a-z]{2}/.test(run.replace(/&#?\w+;/g, ' '));
const holdsNoText = /^(script|style|svg)$/;
const holdsNoMarkup = /^(option|textarea|title)$/;

interface Open {
  place: number;
  tag: Tag;
  /** Its language is stated, or it holds no words. */
  isSettled: boolean;
  hasArabic: boolean;
  /** The places of its own texts that have English words. */
  texts: number[];
}

function marked(tag: Tag): Tag {
  return { ...tag, source: tag.source.replace(/\s*\/?>$/, ' lang="en"$&') };
}

function withRunsMarked(text: string): string {
  const runs = text.replace(latinRun, (run) =>
    // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
    isWord(run) ? `<span lang="en">${run}</span>` : run,
  );
  // The outer span keeps the text as one item, should its parent be a flex box or a grid.
  return `<span>${runs}</span>`;
}

function close(parts: Part[], { place, tag, hasArabic, texts }: Open): void {
  if (texts.length === 0) return;
  if (!hasArabic) parts[place] = marked(tag);
  else if (!holdsNoMarkup.test(tag.name))
    for (const text of texts) parts[text] = withRunsMarked(joinParts(parts.slice(text, text + 1)));
}

/** Marks an element whose words are all English, or else the English words among its Arabic ones. */
export function withEnglishMarked(page: string): string {
  const parts = partsOf(page);
  const open: Open[] = [];
  for (const [place, part] of parts.entries()) {
    const parent = open.at(-1);
    if (typeof part === 'string') {
      if (!parent) continue;
      parent.hasArabic ||= hasRightToLeft(part);
      if (!parent.isSettled && isWord(part)) parent.texts.push(place);
    } else if (part.isClosing) {
      if (!parent) continue;
      open.pop();
      close(parts, parent);
      const outer = open.at(-1);
      if (outer) outer.hasArabic ||= parent.hasArabic;
    } else {
      const isStated = part.name !== 'html' && / lang="/.test(part.attributeText);
      const isSettled = parent?.isSettled || isStated || holdsNoText.test(part.name);
      const alt = part.name === 'img' && !isSettled && attributesOf(part).get('alt');
      if (alt && isWord(alt) && !hasRightToLeft(alt)) parts[place] = marked(part);
      if (!emptyTag.test(part.name) && !part.source.endsWith('/>'))
        open.push({ place, tag: part, isSettled, hasArabic: false, texts: [] });
    }
  }
  return joinParts(parts);
}
