import { i18n } from '@joinery/shared/i18n/i18n';
import { isFolderRule } from '@joinery/shared/routes/old-address';
import { productRedirects } from '@joinery/shared/site/catalogue/products';
import {
  hostRuleCount,
  hostRuleLimits,
  type HostRules,
} from '@joinery/shared/site/host-rule-count';
import type { Site } from '@joinery/shared/site/pages/site';
import { settleRedirects, type Redirect } from '@joinery/shared/site/redirects';
import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

const namedFrom = 0.8;

/** A redirect from under `/product/` brings another with it, so the site's own are made again. */
export function rulesWith(site: Site, added: Redirect[]): HostRules {
  const exact = added.filter(({ from }) => !isFolderRule(from));
  const wanted = [...site.redirects, ...added, ...productRedirects(site.catalogue, exact)];
  return hostRuleCount(settleRedirects(wanted, site.pagePaths), site.isBilingual);
}

/** The limit that is nearest to being passed, if any is near. */
function nearestLimit(
  rules: HostRules,
): { kind: string; count: number; limit: number } | undefined {
  return (['exact', 'folders'] as const)
    .map((kind) => ({ kind, count: rules[kind], limit: hostRuleLimits[kind] }))
    .toSorted((first, second) => second.count / second.limit - first.count / first.limit)
    .find(({ count, limit }) => count >= namedFrom * limit);
}

export function isPastLimit({ exact, folders }: HostRules): boolean {
  return exact > hostRuleLimits.exact || folders > hostRuleLimits.folders;
}

export function limitWords(rules: HostRules): string | undefined {
  const nearest = nearestLimit(rules);
  if (!nearest) return undefined;
  const count = i18n.t(
    '{kind, select, folders {Cloudflare Pages takes {limit, number} folder rules, and the site would need {count, number}.} other {Cloudflare Pages takes {limit, number} redirect rules, and the site would need {count, number}.}}',
    nearest,
  );
  const effect = i18n.t(
    'Past that limit, visitors are still forwarded, but search engines are told “not found”. One folder rule can replace many addresses. Our own server has no limit.',
  );
  return `${count} ${effect}`;
}

export function HostLimit({ rules }: { rules: HostRules }): ReactNode {
  const words = limitWords(rules);
  return (
    words && (
      <Alert role="note" color={isPastLimit(rules) ? 'red' : 'yellow'}>
        {words}
      </Alert>
    )
  );
}
