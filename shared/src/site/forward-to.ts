// Our server and the site's script both forward visitors by this, so it must stay small.
import { forwarded, isOutside, partsOf } from '../routes/address.ts';
import { queryAddress, restOfQuery } from '../routes/old-address.ts';
import { tagsIn } from '../sales/enquiries/origin.ts';
import type { Redirect } from './redirects.ts';

/** A redirect's own query replaces the visitor's, which must not lose a campaign's tags. */
export function forwardTo(asked: string, { from, to }: Redirect): string {
  const given = partsOf(asked);
  const passedOn = queryAddress(from) ? restOfQuery(given.query) : given.query;
  const address = forwarded(passedOn + given.fragment, to);
  const { path, query, fragment } = partsOf(address);
  const tags = new URLSearchParams(Object.entries(tagsIn(passedOn))).toString();
  const isTagged = Object.keys(tagsIn(query)).length > 0;
  return !tags || isTagged || isOutside(to) ? address : `${path}${query}&${tags}${fragment}`;
}
