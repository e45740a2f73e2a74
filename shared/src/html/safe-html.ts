// The admin shares the site's origin, so a script in stored text could take over the admin.
import sanitizeHtml, { type Tag } from 'sanitize-html';
import type { PictureFile } from '../photos/picture.ts';
import { allowedMarkup, allowedTags, commonAttributes, renamedTags } from './allowed-markup.ts';
import { asMarkup } from './as-markup.ts';
import { withAltsSettled } from './picture-alts.ts';
import { safeHref } from './safe-href.ts';

declare const sanitised: unique symbol;

/** HTML that is safe in a page. Only `safeHtml` makes it from stored text. */
export type SafeHtml = string & { readonly [sanitised]: true };

function link(href: string | undefined, attribs: Tag['attribs']): Tag {
  return href ? { tagName: 'a', attribs: { href, ...attribs } } : { tagName: 'span', attribs };
}

function image(file: PictureFile | undefined, alt = ''): Tag {
  if (!file) return { tagName: 'span', attribs: {} };
  const { src, width, height } = file;
  const size = { width: String(width), height: String(height) };
  return {
    tagName: 'img',
    attribs: {
      src,
      srcset: `${src} ${file.srcWidth}w`,
      sizes: '(min-width: 46em) 42rem, 100vw',
      alt,
      ...size,
      loading: 'lazy',
    },
  };
}

const longestWord = 200;
const tagOrWord = new RegExp(`<[^>]*>|&\\w+;|([^\\s<&]{${longestWord}})|[^\\s<&]+`, 'gu');

/**
 * Adds break points to very long words. Without them layout is slow, as a browser may shape the
 * rest of the word again for every line.
 */
function withWordBreaks(clean: string): string {
  return clean.replace(tagOrWord, (match, word) => (word ? `${match}<wbr />` : match));
}

/** Stored text without its markup, a line for each block. */
export function plainLines(stored: string): string[] {
  const broken = asMarkup(stored)
    .replace(/\s+/g, ' ')
    .replace(
      /<\/(p|li|h\d|td|th|div|dt|dd|caption|figcaption|pre|blockquote)>|<br\s*\/?>/gi,
      '\n$&',
    );
  return sanitizeHtml(broken, { allowedTags: [] })
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The words alone, for descriptions and search. */
export function plainText(stored: string | null | undefined): string {
  return plainLines(stored ?? '')
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** The plain text of the first 2,000 characters, which is enough for a list's cell or a preview. */
export function openingWords(stored: string): string {
  return plainText(stored.slice(0, 2000));
}

/** Undefined when nothing is left to show. A picture is kept only if `findPicture` knows it. */
export function safeHtml(
  stored: string | null | undefined,
  findPicture: (url: string) => PictureFile | undefined,
  hrefOf: typeof safeHref = safeHref,
): SafeHtml | undefined {
  const clean = sanitizeHtml(asMarkup(stored ?? ''), {
    allowedTags,
    allowedAttributes: {
      ...allowedMarkup,
      '*': commonAttributes,
      // The transforms below write these, whatever was stored.
      img: [...allowedMarkup.img, 'srcset', 'sizes', 'width', 'height', 'loading'],
      table: ['tabindex'],
    },
    allowedSchemes: ['https', 'http', 'mailto', 'tel', 'blob'],
    transformTags: {
      ...renamedTags,
      a: (_name, { href, ...others }) => link(hrefOf(href), others),
      img: (_name, { src = '', alt }) => image(findPicture(src), alt),
      // A wide table scrolls sideways, which the keyboard can do only once it has the focus.
      table: sanitizeHtml.simpleTransform('table', { tabindex: '0' }),
    },
  });
  const isEmpty = !/<img/.test(clean) && !/\S/.test(clean.replace(/<[^>]*>/g, ''));
  // oxlint-disable-next-line no-unsafe-type-assertion -- this is the check that the type stands for
  return isEmpty ? undefined : (withWordBreaks(withAltsSettled(clean)) as SafeHtml);
}
