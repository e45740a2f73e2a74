// The markup that rich text may hold. The site's sanitiser and the admin's editor are both made from
// this list, so the editor keeps whatever the site shows.

/** Each tag, with the attributes that it may have besides `commonAttributes`. */
// prettier-ignore
export const allowedMarkup = {
  p: [], div: [], blockquote: [], pre: [], hr: [], h2: [], h3: [], h4: [], h5: [], h6: [],
  ul: [], ol: ['start'], li: [], dl: [], dt: [], dd: [],
  figure: [], figcaption: [], img: ['src', 'alt'],
  table: [], caption: [], thead: [], tbody: [], tfoot: [], tr: [],
  th: ['colspan', 'rowspan', 'scope'], td: ['colspan', 'rowspan'],
  a: ['href'], b: [], strong: [], i: [], em: [], u: [], s: [], sub: [], sup: [], small: [],
  code: [], span: [], br: [],
} satisfies Record<string, string[]>;

export type AllowedTag = keyof typeof allowedMarkup;

export const allowedTags = Object.keys(allowedMarkup);
export const commonAttributes = ['dir', 'lang'];

/** Tags that are shown as another. A page has its own main heading, so `h1` is one of them. */
export const renamedTags: Record<string, AllowedTag> = { h1: 'h2', del: 's', strike: 's' };

/** What the site leaves out whole. Any other tag that is not allowed leaves its words behind. */
export const embeddedTags = ['iframe', 'video', 'audio', 'object', 'embed'];
