// Undoes what WordPress and similar systems do to text in an export: entities in plain fields, and
// shortcodes and players in rich text. Paragraphs need nothing here, since `asMarkup` finds them.
import { embeddedTags } from '@joinery/shared/html/allowed-markup';
import { plainText } from '@joinery/shared/html/safe-html';
import { withVideoLinks } from '@joinery/shared/html/video-links';
import { shorten } from '@joinery/shared/text/stored-text';
import { decodeHTMLStrict } from 'entities';

const shortcode = /(?<!\[)\[(\/?)([a-z][\w-]*)((?:\s[^[\]]{0,2000})?)\/?\]/g;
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
 * shortcode has a known name, an underscore, a setting or a closing tag.
 */
function withoutShortcodes(text: string, changes: string[], isRich: boolean): string {
  const closed = new Set([...text.matchAll(shortcode)].map(([, slash, name]) => slash && name));
  return text.replace(shortcode, (code, slash: string, name: string, settings: string) => {
    const isBuiltIn = builtIn.test(name) && /^\s*($|https?:)/.test(settings);
    if (!isBuiltIn && !closed.has(name) && !name.includes('_') && !/\w=\S/.test(settings))
      return code;
    const address = isRich && builtIn.test(name) ? webAddress.exec(settings)?.[0] : undefined;
    const outcome = address ? 'becomes a link' : 'is removed';
    if (!slash) changes.push(`the shortcode ${shorten(code, 80)} ${outcome}`);
    return address ? linkTo(address) : '';
  });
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
  if (column !== 'excerpt') return decodeHTMLStrict(exported).trim();
  // An excerpt is cut from the post, so it may have the post's markup.
  const text = withoutShortcodes(exported, changes, false).trim();
  return /<\/(p|a|em|strong)>/.test(text) ? plainText(text) : decodeHTMLStrict(text).trim();
}
