import { typeOf } from '../content/content-types.ts';
import type { Snapshot } from '../content/snapshot.ts';
import { attributeValues } from '../html/tags.ts';
import { isStoredPdf } from '../photos/pdf-address.ts';
import { pictureKey } from '../photos/picture-key.ts';
import { withCompanyName, withoutSampleArabic } from '../site/company/sample-name.ts';
import { outlineOf } from '../site/pages/site.ts';
import type { UnusedPictures } from '../sync/publish-state.ts';
import { readableReason } from '../text/reasons.ts';
import { checkDefaults, checkFoundingYear } from './check-defaults.ts';
import { checkGaps } from './check-gaps.ts';
import { checkLeftovers } from './check-leftovers.ts';
import { checkLinks } from './check-links.ts';
import { checkSeo } from './check-seo.ts';
import { checkValues } from './check-values.ts';
import { checkedRows, textsOf } from './checked-rows.ts';
import { finding, pointingAt, type Checked, type Finding } from './finding.ts';

function checkUnused(rows: Checked[], unused: UnusedPictures): Finding[] {
  if (unused.length === 0) return [];
  const problems = new Map(unused.map(({ key, problem }) => [key, problem]));
  return rows.flatMap((checked) =>
    textsOf(checked).flatMap(([field, text]) => {
      const urls = [
        ...(/image|_url$|link$/.test(field) ? [text.trim()] : []),
        ...attributeValues(text, 'img', 'src'),
        ...attributeValues(text, 'a', 'href'),
      ];
      const url = urls.find((one) => problems.has(pictureKey(one)));
      const problem = url && problems.get(pictureKey(url));
      if (!problem) return [];
      const isPdf = isStoredPdf(url) || typeOf(checked.table).fields[field]?.kind === 'pdf';
      const [kind, fault] = isPdf
        ? (['unused-pdf', /*i18n*/ { id: '{name} has a PDF that is left out. {problem}' }] as const)
        : ([
            'unused-picture',
            /*i18n*/ { id: '{name} has a picture that is left out, because {problem}' },
          ] as const);
      const shown = { ...fault, values: { problem: readableReason(problem) } };
      return pointingAt(
        url,
        finding(kind, checked, field, shown, { ...fault, values: { problem } }),
      );
    }),
  );
}

/** Everything wrong with what is published. `unused` is the publisher's own report. */
export function checkContent(
  snapshot: Snapshot,
  siteUrl: string,
  unused: UnusedPictures,
): Finding[] {
  const content = withCompanyName(withoutSampleArabic(snapshot.tables));
  const rows = checkedRows(content);
  const findings = [
    ...checkFoundingYear(rows, content),
    ...checkDefaults(content),
    ...checkLeftovers(rows),
    ...checkValues(rows),
    ...checkLinks(rows, content, outlineOf(snapshot, siteUrl), siteUrl),
    ...checkUnused(rows, unused),
    ...checkGaps(rows, content),
    ...checkSeo(rows),
  ];
  return [...new Map(findings.map((one) => [one.id, one])).values()];
}
