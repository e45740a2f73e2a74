import type { Snapshot } from '../content/snapshot.ts';
import { outlineOf } from '../pages/site.ts';
import type { UnusedPictures } from '../publishing/publish-state.ts';
import { checkGaps } from './check-gaps.ts';
import { checkLeftovers } from './check-leftovers.ts';
import { checkLinks } from './check-links.ts';
import { checkSeo } from './check-seo.ts';
import { checkedRows, textsOf } from './checked-rows.ts';
import { finding, type Checked, type Finding } from './finding.ts';

function checkUnused(rows: Checked[], unused: UnusedPictures): Finding[] {
  if (unused.length === 0) return [];
  const problems = new Map(unused.map(({ url, problem }) => [url, problem]));
  return rows.flatMap((checked) =>
    textsOf(checked).flatMap(([field, text]) => {
      const urls = [
        text.trim(),
        ...[...text.matchAll(/\bsrc=["']([^"']*)/g)].map(([, url = '']) =>
          url.replaceAll('&amp;', '&'),
        ),
      ];
      const problem = urls.map((url) => problems.get(url)).find(Boolean);
      return problem
        ? finding(
            'unused-picture',
            checked,
            field,
            `has a picture that is left out, because ${problem}`,
          )
        : [];
    }),
  );
}

/** Everything wrong with what is published. `unused` is the publisher's own report. */
export function checkContent(
  snapshot: Snapshot,
  siteUrl: string,
  unused: UnusedPictures,
): Finding[] {
  const content = snapshot.tables;
  const rows = checkedRows(content);
  const findings = [
    ...checkLeftovers(rows, content),
    ...checkLinks(rows, content, outlineOf(snapshot, siteUrl), siteUrl),
    ...checkUnused(rows, unused),
    ...checkGaps(rows, content),
    ...checkSeo(rows),
  ];
  return [...new Map(findings.map((one) => [one.id, one])).values()];
}
