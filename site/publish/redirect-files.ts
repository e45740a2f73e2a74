import { isDeepStrictEqual } from 'node:util';
import { byIdentity } from '@joinery/shared/content/by-identity';
import type { Row } from '@joinery/shared/content/rows';
import { redirectListPath } from '@joinery/shared/routes/paths';
import type { Editions } from '@joinery/shared/site/editions';
import type { Parts, SiteFiles } from './files.ts';
import { redirectsFile } from './host-rules.ts';
import { oldAddresses } from './old-addresses.ts';

type RedirectFiles = (site: Editions, parts: Parts, stored: Row<'redirects'>[]) => SiteFiles;

/** Pages have rules of their own, and no redirect can start in these folders. */
const neverHidden = /\.html$|^\/(pictures|assets|admin-app|publish-site)\//;

const exposedIn = byIdentity((part: SiteFiles) =>
  [...part.keys()].filter((file) => !neverHidden.test(file)),
);

/** Makes a function that gives `_redirects` and the list of redirects, anew only if an address changed. */
export function redirectFiles(): RedirectFiles {
  let last: { inputs: unknown[]; files: SiteFiles } | undefined;

  return (site, parts, stored) => {
    const others = parts.flatMap((part) => exposedIn(part)).toSorted();
    const pagePaths = [...site.pagePaths];
    const inputs = [site.redirects, site.isBilingual, pagePaths, others, stored];
    if (last && isDeepStrictEqual(last.inputs, inputs)) last.inputs = inputs;
    else {
      const { rules, byKey } = oldAddresses(site, others, stored);
      const texts = new Map([
        ['/_redirects', redirectsFile(rules, pagePaths)],
        [redirectListPath, JSON.stringify(byKey)],
      ]);
      last = { inputs, files: texts };
    }
    return last.files;
  };
}
