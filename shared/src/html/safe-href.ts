import { typedLink } from '../routes/typed-link.ts';

declare const checked: unique symbol;

/** An address that is safe in a link. Only `safeHref` makes one from stored text. */
export type Href = `/${string}` | `#${string}` | (string & { readonly [checked]: true });

export interface Link {
  label: string;
  href: Href;
}

const ownOrigin = 'https://own.invalid';
const protocols = new Set(['https:', 'http:', 'mailto:', 'tel:']);

/** Undefined unless the text is a path on this site, or a web, mail or phone address. */
export function safeHref(stored: string | null | undefined): Href | undefined {
  const text = typedLink(stored ?? '');
  const url = text ? URL.parse(text, ownOrigin) : null;
  if (!text || !url || !protocols.has(url.protocol)) return undefined;
  if (text.startsWith('#')) return `#${url.hash.slice(1)}`;
  if (url.origin === ownOrigin) return `/${url.href.slice(ownOrigin.length).replace(/^\/+/, '')}`;
  // oxlint-disable-next-line no-unsafe-type-assertion -- this is the check that the type stands for
  return url.href as Href;
}

/** Whether a result of `typedLink` may be saved. Other text could only be guessed to be a path. */
export function isClearLink(link: string): boolean {
  return /^(\/|#|\w+:)/.test(link) && safeHref(link) !== undefined;
}
