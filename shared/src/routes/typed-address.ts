// Turns a redirect's typed or pasted address into a path that `_redirects` can hold.
import { z } from 'zod';
import { i18n } from '../i18n/i18n.ts';
import { withoutHidden } from '../text/typed-text.ts';
import { isReservedPath } from './reserved-paths.ts';

const pathLimit = 490;
const pathPattern = /^(\/|(\/[\w.~%!$&'()+,;=@-]+)+)$/;

/** Accepts an address with any host name. Only its path is used, as only paths are redirected. */
function parse(typed: string): URL | null {
  const startsWithSite = /^(www\.[^/]+|[\w-]+(\.[\w-]+)+\/)/.test(typed);
  return URL.parse(startsWithSite ? `https://${typed}` : typed, 'https://own.invalid');
}

function faultIn(label: string, url: URL | null, path: string): string | undefined {
  if (!url || !/^https?:$/.test(url.protocol))
    return i18n.t('{label} must be a web address, such as /old-page', { label });
  if (url.search || url.hash)
    return i18n.t('{label} cannot have a ? or # part: a redirect goes by the path alone', {
      label,
    });
  if (path.length > pathLimit)
    return i18n.t('{label} can be at most {limit, number} characters', { label, limit: pathLimit });
  if (!pathPattern.test(path))
    return i18n.t('{label} cannot contain *, :, brackets or two slashes together', { label });
  return isReservedPath(path)
    ? i18n.t('{label} is one that the admin or the site itself needs', { label })
    : undefined;
}

function address(label: string): z.ZodType<string, string> {
  return z.string().transform((text, context) => {
    const typed = withoutHidden(text);
    const url = parse(typed);
    const path = url?.pathname.replace(/(?<=.)\/$/, '') ?? '';
    const fault =
      typed === '' ? i18n.t('{label} is required', { label }) : faultIn(label, url, path);
    if (fault) context.addIssue(fault);
    return path;
  });
}

export const oldAddress = address(i18n.t('Old address')).refine(
  (path) => path !== '/',
  i18n.t('The home page cannot be redirected'),
);
export const newAddress = address(i18n.t('New address'));
