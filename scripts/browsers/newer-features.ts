// What MDN's compatibility data says that one of the oldest browsers lacks.
import { oldestVersions } from '@joinery/site/browsers/oldest';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data/types';
import { createRequire } from 'node:module';

// Importing it would have the type checker read 20 MB of JSON.
export const compatData: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const mdnNames: Record<string, BrowserName> = {
  ios_saf: 'safari_ios',
  safari: 'safari',
  chrome: 'chrome',
  firefox: 'firefox',
};

const isAfter = (version: string, other: string): boolean =>
  version.replace('≤', '').localeCompare(other, 'en', { numeric: true }) > 0;

/** The oldest browsers that lack a feature. A prefix counts as support, since Vite adds those. */
export function browsersWithout({ __compat: compat }: Identifier): string[] {
  return Object.entries(oldestVersions).flatMap(([browser, oldest]) => {
    const name = mdnNames[browser];
    if (!name) throw new TypeError(`Add MDN's name for ${browser}`);
    const hasIt = [compat?.support[name] ?? []]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags }) =>
          added && !flags && !isAfter(added, oldest) && (!removed || isAfter(removed, oldest)),
      );
    return hasIt ? [] : `${browser} ${oldest}`;
  });
}

export function featuresIn(group: Identifier | undefined): [string, Identifier][] {
  return Object.entries(group ?? {}).filter(
    (entry): entry is [string, Identifier] => entry[0] !== '__compat',
  );
}

export interface Api {
  /** Empty for a global, such as `requestIdleCallback`. */
  owner: string;
  name: string;
  /** MDN says so only of the Web's APIs, such as `Response.json`, and not of JavaScript's. */
  isStatic?: boolean;
  lackedBy: string[];
  /** A library uses any other API only after looking for it. */
  isEverywhereNow: boolean;
}

function supportOf(feature: Identifier): Pick<Api, 'lackedBy' | 'isEverywhereNow'> {
  const isEverywhereNow = Object.values(mdnNames).every((name) =>
    [feature.__compat?.support[name] ?? []].flat().some(({ version_added: added }) => added),
  );
  return { lackedBy: browsersWithout(feature), isEverywhereNow };
}

function apisOf([owner, feature]: [string, Identifier]): Api[] {
  const members = featuresIn(feature)
    .map(([key, member]) => ({
      owner: owner === 'Window' ? '' : owner,
      name: key.replace(/_static$/, ''),
      isStatic: key.endsWith('_static'),
      ...supportOf(member),
    }))
    // The rest are constructors, events, and notes on behaviour such as `worker_support`.
    .filter(({ name }) => name !== owner && !/[a-z]_|@/.test(name));
  return [{ owner: '', name: owner, ...supportOf(feature) }, ...members];
}

const { api, javascript } = compatData;

/** Every global, static member and instance member of JavaScript and of the Web's APIs. */
export const apis = [api, javascript.builtins]
  .flatMap(featuresIn)
  // A computer with no touch screen lacks these, but then never sends their events.
  .filter(([name]) => !name.startsWith('Touch'))
  .flatMap(apisOf);

export const newerApis = apis.filter(({ lackedBy }) => lackedBy.length > 0);

export const fullName = ({ owner, name }: Api): string => (owner ? `${owner}.${name}` : name);
