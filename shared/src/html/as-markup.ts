import { allowedTags, embeddedTags, renamedTags } from './allowed-markup.ts';
import { inParagraphs } from './paragraphs.ts';
import { withVideoLinks } from './video-links.ts';
import { withinLimits } from './within-limits.ts';
import { withWrappingSpaces } from './wrapping-spaces.ts';

const droppedTags = ['center', 'font', 'ins', 'mark', 'script', 'style', ...embeddedTags];
const knownTags = [...allowedTags, ...Object.keys(renamedTags), ...droppedTags];
/** A comment counts, since WordPress's `<!--more-->` may be a post's only markup. */
const anyTag = new RegExp(
  `</?(${knownTags.join('|')})(\\s[^<>]*)?/?>|<(p|div|table)\\s|<!--[^<>]*-->`,
  'i',
);

/** Text with no tags shows its "<" and "&" as they are. An entity such as `&amp;` is still read. */
function withSignsEscaped(text: string): string {
  return text.replace(/&(?!#?\w{1,32};)/g, '&amp;').replaceAll('<', '&lt;');
}

/**
 * Stored text as HTML: in paragraphs, with videos as links, and within the size limits. Call this
 * before giving stored text to any parser.
 */
export function asMarkup(stored: string): string {
  const markup = anyTag.test(stored) ? stored : withSignsEscaped(stored);
  return withinLimits(withWrappingSpaces(inParagraphs(withVideoLinks(markup))));
}
