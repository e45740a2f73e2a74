// Keeps what brought the visitor for as long as the tab is open. It leaves the browser only with an
// enquiry that they send.
import { hostOf, originOf, tagsIn, type Origin } from '@joinery/shared/sales/enquiries/origin';
import { withStorage } from './storage.ts';

const key = 'origin';

function keep(origin: Origin): void {
  withStorage((storage) => storage.setItem(key, JSON.stringify(origin)));
}

function arrival(): Origin {
  const host = hostOf(document.referrer);
  return originOf({
    origin: {
      landing_page: location.pathname,
      referrer_host: host !== hostOf(location.href) && host,
      ...tagsIn(location.search),
    },
  });
}

/**
 * The tab's first page, until a link with other tags starts the visit again. The same tags do not,
 * since the language switch and a redirect pass them on.
 */
export function originOfVisit(): Origin {
  const kept = withStorage((storage) =>
    originOf({ origin: JSON.parse(storage.getItem(key) ?? '{}') }),
  );
  const tags = Object.entries(tagsIn(location.search));
  const known = new Map(Object.entries(kept ?? {}));
  return kept?.landing_page && tags.every(([tag, value]) => known.get(tag) === value)
    ? kept
    : arrival();
}

export function keepOrigin(): void {
  keep(originOfVisit());
}

/** A visitor who is forwarded from their first page lands on the next, as after a redirect. */
export function forwardOrigin(to: URL): void {
  const origin = originOfVisit();
  if (to.origin === location.origin && origin.landing_page === location.pathname)
    keep({ ...origin, landing_page: to.pathname });
}
