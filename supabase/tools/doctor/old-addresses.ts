// Asks the live site for each old address, as a visitor would. Only the site's own address is ever
// requested: a listed address gives its path, and a redirect to another site is not followed.
import { addressKey, partsOf } from '@joinery/shared/routes/address';
import {
  folderKeys,
  folderOf,
  isFolderRule,
  queryAddress,
  ruleKey,
} from '@joinery/shared/routes/old-address';
import { paths, publishPath, redirectListPath } from '@joinery/shared/routes/paths';
import { unwrapped, withWebScheme } from '@joinery/shared/routes/typed-link';
import { hostRuleCount, hostRuleLimits } from '@joinery/shared/site/host-rule-count';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { publishStateSchema } from '@joinery/shared/sync/publish-state';
import { count } from '@joinery/shared/text/count';
import { memoize } from 'es-toolkit';
import pLimit from 'p-limit';
import { z } from 'zod';
import { adviceIf, notLive, onlyLocal, type Check, type Fault } from './check.ts';
import { ask, askJson, type Outside } from './outside.ts';

const mostNamed = 20;

const findings = {
  missing: {
    problem: 'no page',
    fix: 'Load the same list under Redirects, Add many addresses. If an address has a redirect already, publish its page or give it another.',
  },
  chain: {
    problem: 'a page only in several steps',
    fix: 'Remove any redirect rule for them in the host’s dashboard, so that the site’s own rule answers.',
  },
  unanswered: {
    problem: 'an error, or no answer',
    fix: 'Run this again. If the host’s firewall refuses so many requests, let this machine through.',
  },
  script: {
    problem: 'a page only by script',
    fix: 'None is needed for visitors. If one has much search traffic, add a redirect rule for it in the host’s dashboard.',
    isAdvice: true,
  },
} satisfies Record<string, Fault>;

type Verdict = keyof typeof findings | 'fine';

/** Where the site's script sends a visitor whom a static host did not redirect. */
function scriptTarget(list: Record<string, string>, address: string): string | undefined {
  const { path } = partsOf(address);
  if (queryAddress(address)) return list[ruleKey(address)];
  const listed = [ruleKey(path), ...folderKeys(path)].find((key) => key in list);
  const to = listed === undefined ? addressKey(path) : list[listed];
  return to === path ? undefined : to;
}

async function judge(
  outside: Outside | undefined,
  siteUrl: string,
): Promise<(address: string) => Promise<Verdict>> {
  const list = await askJson(outside, siteUrl + redirectListPath, z.record(z.string(), z.string()));
  const look = memoize((address: string) => ask(outside, siteUrl + address, 'HEAD'));

  async function landing(url: URL, ifLive: Verdict): Promise<Verdict> {
    if (url.origin !== siteUrl) return ifLive;
    const answer = await look(url.pathname + url.search);
    // A page that was lately removed redirects to the not-found page.
    if (answer?.status === 404 || url.pathname.endsWith(paths.notFound)) return 'missing';
    if (answer?.location) return 'chain';
    return answer?.status === 200 ? ifLive : 'unanswered';
  }

  return async (address) => {
    const answer = await look(address);
    if (answer?.location) return landing(answer.location, 'fine');
    // A static host answers `/?p=123` with the home page.
    if (answer?.status === 200 && !queryAddress(address)) return 'fine';
    if (answer?.status !== 200 && answer?.status !== 404) return 'unanswered';
    const to = URL.parse(scriptTarget(list ?? {}, address) ?? paths.notFound, siteUrl);
    return to ? landing(to, 'script') : 'missing';
  };
}

/** The path and query as written, end slash and all, since that is what search engines hold. */
function toRequest(listed: string, siteUrl: string): string | undefined {
  const url = URL.parse(withWebScheme(unwrapped(listed)), siteUrl);
  if (!url?.pathname.startsWith('/')) return undefined;
  const path = isFolderRule(url.pathname) ? `${folderOf(url.pathname)}/any-old-page` : url.pathname;
  return path + url.search;
}

export const checkOldAddresses: Check = async ({ outside, liveAt, snapshot, oldAddresses }) => {
  const stored = (await snapshot()).tables.redirects.map(({ from_path }) => from_path);
  const listed = [...stored, ...(oldAddresses ?? [])];
  if (listed.length === 0) return { skipped: 'There are no redirects, and no list was given.' };
  const siteUrl = await liveAt();
  if (siteUrl === undefined) return notLive;

  const addresses = [...new Set(listed.flatMap((address) => toRequest(address, siteUrl) ?? []))];
  const verdicts = await pLimit(8).map(addresses, await judge(outside, siteUrl));
  return Object.entries(findings).flatMap(([verdict, finding]) => {
    const found = addresses.filter((_, index) => verdicts[index] === verdict);
    if (found.length === 0) return [];
    const more =
      found.length > mostNamed ? [`and ${count(found.length - mostNamed, 'other')}`] : [];
    const heading = `These reach ${finding.problem} (${found.length} of ${addresses.length}):`;
    return { ...finding, problem: [heading, ...found.slice(0, mostNamed), ...more].join('\n') };
  });
};

export const checkRuleLimit: Check = async ({ outside, siteUrl, snapshot }) => {
  if (!outside || siteUrl === undefined) return onlyLocal;
  if (await askJson(outside, siteUrl + publishPath, publishStateSchema))
    return { skipped: 'Your own server has no limit.' };
  const { redirects, isBilingual } = outlineOf(await snapshot(), siteUrl);
  const needed = hostRuleCount(redirects, isBilingual);
  return (['exact', 'folders'] as const).flatMap((kind) =>
    adviceIf(
      needed[kind] >= 0.8 * hostRuleLimits[kind],
      `The redirects need ${count(needed[kind], kind === 'exact' ? 'rule' : 'folder rule')}, and Cloudflare Pages takes ${hostRuleLimits[kind].toLocaleString('en')}. Past that, only a script forwards visitors.`,
      'Under Redirects, put one rule for a folder in place of the rules within it, and delete those that nobody uses.',
    ),
  );
};
