// An address as someone types or pastes it, made into a path that a rule file can hold.
import { z } from 'zod';
import { withoutHidden } from '../text/typed-text.ts';
import { isReservedPath } from './reserved-paths.ts';

const pathLimit = 490;
const pathPattern = /^(\/|(\/[\w.~%!$&'()+,;=@-]+)+)$/;

/** Any site's name is dropped: only its paths can be redirected here. */
function parse(typed: string): URL | null {
  const startsWithSite = /^(www\.[^/]+|[\w-]+(\.[\w-]+)+\/)/.test(typed);
  return URL.parse(startsWithSite ? `https://${typed}` : typed, 'https://own.invalid');
}

function faultIn(url: URL | null, path: string): string | undefined {
  if (!url || !/^https?:$/.test(url.protocol)) return 'must be a web address, such as /old-page';
  if (url.search || url.hash) return 'cannot have a ? or # part: a redirect goes by the path alone';
  if (path.length > pathLimit) return `can be at most ${pathLimit} characters`;
  if (!pathPattern.test(path)) return 'cannot contain *, :, brackets or two slashes together';
  return isReservedPath(path) ? 'is one that the admin or the site itself needs' : undefined;
}

function address(label: string): z.ZodType<string, string> {
  return z.string().transform((text, context) => {
    const typed = withoutHidden(text);
    const url = parse(typed);
    const path = url?.pathname.replace(/(?<=.)\/$/, '') ?? '';
    const fault = typed === '' ? 'is required' : faultIn(url, path);
    if (fault) context.addIssue(`${label} ${fault}`);
    return path;
  });
}

export const oldAddress = address('Old address').refine(
  (path) => path !== '/',
  'The home page cannot be redirected',
);
export const newAddress = address('New address');
