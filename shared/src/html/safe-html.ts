// The admin shares the site's origin, so one stray script in stored text would own it.
import sanitizeHtml, { type Attributes, type Tag } from 'sanitize-html';
import type { PictureFile } from '../photos/picture.ts';
import { escapeMarkup } from './escape.ts';
import { safeHref } from './safe-href.ts';

declare const sanitised: unique symbol;

/** Markup fit for a page. Stored text becomes it only through `safeHtml`. */
export type SafeHtml = string & { readonly [sanitised]: true };

// prettier-ignore
const allowedTags = [
  'a', 'b', 'blockquote', 'br', 'caption', 'code', 'dd', 'div', 'dl', 'dt', 'em', 'figcaption',
  'figure', 'h2', 'h3', 'h4', 'h5', 'h6', 'hr', 'i', 'img', 'li', 'ol', 'p', 'pre', 's', 'small',
  'span', 'strong', 'sub', 'sup', 'table', 'tbody', 'td', 'tfoot', 'th', 'thead', 'tr', 'u', 'ul',
];
const blockTag = /<(p|div|h[1-6]|ul|ol|dl|table|blockquote|figure|pre)[\s>]/i;
const anyTag = new RegExp(
  `</?(${allowedTags.join('|')}|h1|script|style|iframe)(\\s[^<>]*)?/?>`,
  'i',
);

/** Text with no block markup becomes paragraphs; with no markup at all, a "<" is just a sign. */
function asMarkup(stored: string): string {
  if (blockTag.test(stored)) return stored;
  const inline = anyTag.test(stored) ? stored : escapeMarkup(stored);
  const paragraphs = inline.split(/\r?\n\s*\n/).map((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) => `<p>${paragraph.replace(/\r?\n/g, '<br>')}</p>`).join('');
}

function link(tagName: string, { href: stored }: Attributes): Tag {
  const href = safeHref(stored);
  return href ? { tagName, attribs: { href } } : { tagName: 'span', attribs: {} };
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

/** The words alone, for descriptions and search. */
export function plainText(stored: string | null | undefined): string {
  const spaced = asMarkup(stored ?? '').replace(/<\/(p|li|h\d|td|th|div)>|<br\s*\/?>/gi, ' $&');
  return sanitizeHtml(spaced, { allowedTags: [] })
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Undefined when nothing is left to show. A picture is kept only if `findPicture` knows it. */
export function safeHtml(
  stored: string | null | undefined,
  findPicture: (url: string) => PictureFile | undefined,
): SafeHtml | undefined {
  const clean = sanitizeHtml(asMarkup(stored ?? ''), {
    allowedTags,
    allowedAttributes: {
      '*': ['dir', 'lang'],
      a: ['href'],
      img: ['src', 'srcset', 'sizes', 'alt', 'width', 'height', 'loading'],
      ol: ['start'],
      table: ['tabindex'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan', 'scope'],
    },
    allowedSchemes: ['https', 'http', 'mailto', 'tel', 'blob'],
    transformTags: {
      a: link,
      // The page has its own main heading.
      h1: 'h2',
      img: (_name, { src = '', alt }) => image(findPicture(src), alt),
      // A wide table scrolls sideways, which the keyboard can do only once it has the focus.
      table: sanitizeHtml.simpleTransform('table', { tabindex: '0' }),
    },
  });
  const isEmpty = !/<img/.test(clean) && !/\S/.test(clean.replace(/<[^>]*>/g, ''));
  // oxlint-disable-next-line no-unsafe-type-assertion -- this is the check that the type stands for
  return isEmpty ? undefined : (clean as SafeHtml);
}
