// Reads a redirect as it was typed, pasted or imported, and gives what `_redirects` can hold.
import { i18n } from '../i18n/i18n.ts';
import { withoutHidden } from '../text/typed-text.ts';
import { addressKey, isOutside, onSite, partsOf } from './address.ts';
import { folderOf, isFolderRule, queryAddress } from './old-address.ts';
import { isReservedPath } from './reserved-paths.ts';
import { holdsSeveral, typedLink, unwrapped, withWebScheme } from './typed-link.ts';

/** Two addresses and a status fit within a host's limit of 1,000 characters for a rule. */
const redirectLimit = 490;

const noSite = 'https://own.invalid';
/** It has no name or password before the host, which could pass one site off as another. */
const webAddress = /^https?:\/\/[\w.:[\]-]+\//;
/** Added to a link by whoever shares it. They do not choose the page. */
const trackingParameter = /^(utm_\w+|\w*clid|igsh(id)?|srsltid|mc_[ce]id|_ga|_gl)$/;

/** A value that is all Arabic or Persian digits, as an address escapes them. */
const arabicNumber = /(?<==)(%D9%A\d|%DB%B\d)+(?=&|$)/g;

type Reading = { address: string; fault?: never } | { address?: never; fault: string };

function inLatinDigits(escaped: string): string {
  return escaped.replace(/%..%./g, '');
}

function tidyPath(path: string): string {
  const escaped = path.replace(/[[\]|^]|%(?![\da-f]{2})/gi, encodeURIComponent);
  return `/${escaped.split('/').filter(Boolean).join('/')}`;
}

function faultInText(label: string, text: string, url: URL | null): string | undefined {
  if (text === '') return i18n.t('{label} is required', { label });
  if (holdsSeveral(text))
    return i18n.t('{label} holds more than one address. Add a redirect for each.', { label });
  return url && webAddress.test(url.href)
    ? undefined
    : i18n.t('{label} must be a web address, such as /old-page', { label });
}

function checked(label: string, address: string, path = partsOf(address).path): Reading {
  if (address.length > redirectLimit) {
    const values = { label, limit: redirectLimit };
    return {
      fault: i18n.t(
        '{label} can be at most {limit, number} characters, and an Arabic letter counts as six',
        values,
      ),
    };
  }
  if (isOutside(address)) return { address };
  if (/[*:]/.test(path)) return { fault: i18n.t('{label} cannot contain * or :', { label }) };
  return isReservedPath(path)
    ? { fault: i18n.t('{label} is one that the admin or the site itself needs', { label }) }
    : { address };
}

function parseOld(typed: string): URL | null {
  return URL.parse(withWebScheme(unwrapped(typed)), noSite);
}

/** An old address is stored without its end slash, so whether it had one is kept beside it. */
export function hasEndSlash(typed: string): boolean {
  return /[^/]\/$/.test(parseOld(typed)?.pathname ?? '');
}

/**
 * Gives a path, a folder rule such as `/portfolio/*`, or a query address such as `/?p=123`. Any
 * site's name may come first.
 */
export function readOldAddress(typed: string): Reading {
  const label = i18n.t('Old address');
  const url = parseOld(typed);
  const fault = faultInText(label, withoutHidden(typed), url);
  if (fault !== undefined || !url) return { fault: fault ?? '' };
  const byQuery = queryAddress(url.pathname + url.search.replace(arabicNumber, inLatinDigits));
  if (byQuery !== undefined) return checked(label, byQuery);
  if ([...url.searchParams.keys()].some((name) => !trackingParameter.test(name)))
    return {
      fault: i18n.t('{label} can have a ? part only as WordPress writes it, such as /?p=123', {
        label,
      }),
    };
  const address = tidyPath(url.pathname);
  const path = folderOf(address);
  if (path.includes('*'))
    return {
      fault: i18n.t('{label} can have * only at its end, after a slash, such as /portfolio/*', {
        label,
      }),
    };
  if (addressKey(path) !== '/') return checked(label, address, path);
  return isFolderRule(address)
    ? { fault: i18n.t('The whole site cannot be redirected. Name a folder, such as /portfolio/*') }
    : { fault: i18n.t('The home page cannot be redirected') };
}

/**
 * A whole address becomes a path if it is on one of `ownSites`, or on the site that the old address
 * names. Any other stays whole.
 */
export function readNewAddress(typed: string, typedOld = '', ownSites: string[] = []): Reading {
  const label = i18n.t('New address');
  const url = URL.parse(typedLink(typed), noSite);
  const fault = faultInText(label, withoutHidden(typed), url);
  if (fault !== undefined || !url) return { fault: fault ?? '' };
  const sites = [noSite, parseOld(typedOld)?.href ?? noSite, ...ownSites];
  const isOwn = sites.some((site) => onSite(url.href, site) !== undefined);
  return checked(label, isOwn ? tidyPath(url.pathname) + url.search + url.hash : url.href);
}
