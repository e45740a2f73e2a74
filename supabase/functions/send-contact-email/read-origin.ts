import { sourcePagePattern } from '@joinery/shared/sales/enquiries/form';
import { hostOf, originOf, tagsIn, type Origin } from '@joinery/shared/sales/enquiries/origin';

/** Without JavaScript, all that is known is the form's own address, and only if it has tags. */
function shownBy(referrer: string): Origin {
  const page = URL.parse(referrer);
  const tags = tagsIn(page?.search ?? '');
  return page && Object.keys(tags).length > 0 ? { landing_page: page.pathname, ...tags } : {};
}

/** What brought an enquiry. The visitor did not type it, so a bad value is dropped, never refused. */
export function readOrigin(
  { headers }: Request,
  values: Record<string, unknown>,
  siteUrl = '',
): Origin | null {
  const referrer = headers.get('referer') ?? '';
  const sent = originOf({ origin: values });
  const given = Object.keys(sent).length > 0 ? sent : shownBy(referrer);
  const page = given.landing_page?.replace(/[?#].*/, '') ?? '';
  const named = given.referrer_host ?? '';
  const host = hostOf(named.includes('://') ? named : `https://${named}`);
  const isOurs = [siteUrl, referrer].some((address) => hostOf(address) === host);
  const origin = originOf({
    origin: {
      ...given,
      landing_page: sourcePagePattern.test(page) && page,
      referrer_host: !isOurs && host,
    },
  });
  return Object.keys(origin).length > 0 ? origin : null;
}
