// Undoes what WordPress and similar systems do to text in an export: entities in plain fields, and
// shortcodes and players in rich text. Paragraphs need nothing here, since `asMarkup` finds them.
import { embeddedTags } from '@joinery/shared/html/allowed-markup';
import { plainLines } from '@joinery/shared/html/safe-html';
import { withVideoLinks } from '@joinery/shared/html/video-links';
import { shorten } from '@joinery/shared/text/stored-text';
import { decodeHTMLStrict } from 'entities';

/** The first choice passes over a tag, since a link's address may have brackets. */
const shortcode = /<[a-z][^<>]*>|(?<!\[)\[(\/?)([a-z][\w-]*)((?:[\s=][^[\]]{0,2000})?)\/?\]/g;
/** As in `[button url="…"]` or `[form id=4]`, but not `[size w=120]`. */
const setting = /\s(?:[\w-]+=(?:["'“”″]|&#?\w+;)|ids?=)/;
const builtIn = /^(audio|caption|embed|gallery|playlist|video|vimeo|youtube)$/;
const captioned =
  /\[caption\b([^[\]]{0,2000})\]\s*((?:<a\b[^<>]*>\s*)?<img\b[^<>]*>(?:\s*<\/a>)?)([^]{0,2000}?)\[\/caption\]/g;
const embedded = /\[(embed|youtube|vimeo)\b[^[\]]{0,200}\]\s*(https?:[^\s"<>[\]]+)\s*\[\/\1\]/g;
/** WordPress shows a player for a video's address that is on a line of its own. */
const loneVideo =
  /(?<=^|<p>)https?:\/\/(?:(?:www|m)\.)?(?:youtube\.com|youtu\.be|vimeo\.com)\/[^\s"<>[\]]+(?=[ \t]*(?:$|<\/p>))/gm;
const embed = new RegExp(`<(${embeddedTags.join('|')})\\b([^<>]{0,2000})>`, 'gi');
const webAddress = /https?:\/\/[^\s"'<>[\]]+/;

function linkTo(address: string): string {
  return `<a href="${address}">${address}</a>`;
}

/**
 * Removes each shortcode and keeps the words inside it. Ordinary brackets, as in "[sic]", stay: a
 * shortcode has a known name, an underscore, a quoted setting or a closing tag.
 */
function withoutShortcodes(text: string, changes: string[], isRich: boolean): string {
  const closed = new Set([...text.matchAll(shortcode)].map(([, slash, name]) => slash && name));
  return text.replace(
    shortcode,
    (code, slash: string, name: string | undefined, settings: string, start: number) => {
      if (name === undefined) return code;
      const isBuiltIn = builtIn.test(name) && /^[\s=]*(\/?$|https?:|\w+=)/.test(settings);
      if (!isBuiltIn && !closed.has(name) && !name.includes('_') && !setting.test(settings))
        return code;
      // The words of neighbouring columns or tabs must not run together.
      if (slash) return /^\[[a-z]/.test(text.slice(start + code.length)) ? '\n\n' : '';
      const isPlayer = builtIn.test(name) || name.endsWith('_video');
      const address =
        isRich && isPlayer ? webAddress.exec(settings.replace(/\sposter=\S*/, ''))?.[0] : undefined;
      const outcome = address ? 'becomes a link' : 'is removed';
      changes.push(`the shortcode ${shorten(code, 80)} ${outcome}`);
      return address ? linkTo(address) : '';
    },
  );
}

export function tidyRichText(exported: string, changes: string[]): string {
  const linked = withVideoLinks(exported)
    .replace(embedded, (_code, _name, address: string) => linkTo(address))
    .replace(loneVideo, linkTo);
  if (linked !== exported) changes.push('an embedded video becomes a link to it');
  for (const [, name = '', attributes = ''] of linked.matchAll(embed)) {
    const address = webAddress.exec(attributes)?.[0];
    const which = address ? `of ${shorten(address, 80)} ` : '';
    changes.push(`the <${name}> ${which}is not shown on the site. Add a link in its place`);
  }
  const figured = linked.replace(captioned, (_code, settings: string, picture, words: string) => {
    changes.push('the shortcode [caption] becomes a picture with a caption');
    const caption = words.trim() || (/\bcaption="([^"]*)"/.exec(settings)?.[1] ?? '');
    return `<figure>${picture}<figcaption>${caption}</figcaption></figure>`;
  });
  return withoutShortcodes(figured, changes, true).trim();
}

export function tidyPlainText(exported: string, column: string, changes: string[]): string {
  if (column !== 'excerpt' && column !== 'quote') return decodeHTMLStrict(exported).trim();
  // An excerpt is cut from the post, and a review was a post, so either may have markup.
  const text = withoutShortcodes(exported, changes, false).trim();
  return /<\/[a-z]\w*>|<br\b|<!--/.test(text)
    ? plainLines(text).join(column === 'quote' ? '\n\n' : ' ')
    : decodeHTMLStrict(text).trim();
}
