import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { addressKey, isOutside, partsOf } from '@joinery/shared/routes/address';
import { isFolderRule } from '@joinery/shared/routes/old-address';
import { hasEndSlash, readNewAddress, readOldAddress } from '@joinery/shared/routes/typed-address';
import type { Site } from '@joinery/shared/site/pages/site';
import { redirectList, settleRedirects } from '@joinery/shared/site/redirects';
import { asText, type Settlement } from '../../editor/fields/field.ts';

/** Turns the two typed addresses into those to store, or says why they cannot be a redirect. */
export function settleRedirect(
  site: Site,
  siteUrl: string,
  values: Fields,
  others: Fields[],
): Settlement {
  const typedOld = asText(values['from_path']);
  const old = readOldAddress(typedOld);
  if (old.fault !== undefined) return { name: 'from_path', error: old.fault };
  const { address, fault } = readNewAddress(asText(values['to_path']), typedOld, [siteUrl]);
  if (fault !== undefined) return { name: 'to_path', error: fault };

  const from = old.address;
  const { path } = partsOf(address);
  const reached = isOutside(address) ? path : site.servedAs(path);
  const to = (reached ?? path) + address.slice(path.length);
  const stored = others.map((row) => ({
    from: asText(row['from_path']),
    to: asText(row['to_path']),
  }));
  const list = redirectList(stored);
  // Only the live pages tell whether a chain falls back into the folder that it starts from.
  const fallsBack =
    isFolderRule(from) &&
    reached !== undefined &&
    !settleRedirects([{ from, to }, ...stored, ...site.redirects], site.pagePaths).some(
      (working) => working.from === from,
    );
  if (fallsBack || list.wouldLoop({ from, to }))
    return {
      name: 'to_path',
      error: i18n.t('This would lead round in a circle, back to the old address.'),
    };
  if (list.spellingOf(from) !== undefined)
    return { name: 'from_path', error: i18n.t('This address already has a redirect.') };
  // Another spelling of a page's address may lead only to that page.
  const isRespelling = addressKey(from) === addressKey(path) && !site.pagePaths.has(from);
  if (site.pagePaths.has(addressKey(from)) && !isRespelling)
    return { name: 'from_path', error: i18n.t('A page is published at this address.') };
  // The form shows a stored address without its slash, so an edit must not forget it.
  const slash = hasEndSlash(typedOld) && { has_end_slash: true };
  return reached === undefined
    ? { name: 'to_path', error: i18n.t('No page is published at this address.') }
    : { values: { from_path: from, to_path: to, ...slash } };
}

/** Why a stored redirect does nothing. Empty if it works. */
export function noteOn(site: Site, row: Fields): string {
  const from = asText(row['from_path']);
  if (site.pagePaths.has(from)) return i18n.t('Not in use: a page has this address');
  return site.servedAs(from) === from ? '' : i18n.t('Not in use: no page is published there');
}
