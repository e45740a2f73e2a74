import { ownPath } from '../content/own-path.ts';
import type { Content } from '../content/snapshot.ts';
import { safeHref } from '../html/safe-href.ts';
import { attributeValues } from '../html/tags.ts';
import { readableAddress } from '../routes/address.ts';
import { arabicHome, englishPath, languageAt } from '../routes/in-language.ts';
import { paths } from '../routes/paths.ts';
import { matchCategory } from '../site/catalogue/match-category.ts';
import type { Site } from '../site/pages/site.ts';
import { firstText } from '../text/stored-text.ts';
import { textsOf } from './checked-rows.ts';
import { finding, isArabicField, pointingAt, type Checked, type Finding } from './finding.ts';

function linksIn(field: string, text: string): string[] {
  if (/(link|canonical_url)$/.test(field)) return [text];
  return attributeValues(text, 'a', 'href');
}

function pointsNowhere(checked: Checked, content: Content): Finding[] {
  const { table, row } = checked;
  const tile = table === 'home_products' && content.home_products.find(({ id }) => id === row.id);
  if (tile && !matchCategory(tile, content.product_categories))
    return [
      finding('link', checked, 'category_id', /*i18n*/ { id: '{name} leads to no category' }),
    ];

  const slug = firstText(row['slug'])?.toLowerCase();
  const isLost =
    table === 'home_blog_cards' &&
    !firstText(row['link']) &&
    !content.blogs.some((post) => post.id === row['blog_id'] || post.slug === slug);
  return isLost
    ? [finding('link', checked, 'blog_id', /*i18n*/ { id: '{name} leads to no published post' })]
    : [];
}

export function checkLinks(
  rows: Checked[],
  content: Content,
  site: Site,
  siteUrl: string,
): Finding[] {
  function deadRedirect(checked: Checked): Finding[] {
    const [from, to] = [checked.row['from_path'], checked.row['to_path']];
    return typeof from === 'string' && site.servedAs(from) !== from
      ? [
          finding(
            'link',
            checked,
            'to_path',
            /*i18n*/ {
              id: '{name} leads to {path}, where no page is published',
              values: { path: readableAddress(String(to)) },
            },
          ),
        ]
      : [];
  }

  /** The owner may have redirected these addresses before the site had pages there. */
  function unusedRedirect(checked: Checked): Finding[] {
    const from = checked.row['from_path'];
    if (typeof from !== 'string') return [];
    const isNewer =
      from === paths.search ||
      from === paths.projects ||
      (site.isBilingual && languageAt(from) === 'ar');
    const isTaken = isNewer && site.routes.some(({ path }) => path === englishPath(from));
    return isTaken
      ? [
          finding(
            'link',
            checked,
            'from_path',
            /*i18n*/ {
              id: '{name} is not followed, because the website has its own page at {path}',
              values: { path: from },
            },
          ),
        ]
      : [];
  }

  function displacedPage(checked: Checked): Finding[] {
    const fault = /*i18n*/ {
      id: '{name} is now at {path}, because the Arabic home page has its address',
      values: { path: arabicHome + arabicHome },
    };
    const isDisplaced = site.isBilingual && checked.row['page_name'] === arabicHome.slice(1);
    return isDisplaced ? [finding('link', checked, 'page_name', fault)] : [];
  }

  return rows.flatMap((checked) => [
    ...displacedPage(checked),
    ...deadRedirect(checked),
    ...unusedRedirect(checked),
    ...pointsNowhere(checked, content),
    ...textsOf(checked).flatMap(([field, text]) =>
      linksIn(field, text).flatMap((link) => {
        const path = ownPath(safeHref(link) ?? '#', siteUrl);
        // The Arabic edition has the same pages as the English, under its own prefix.
        const hasArabic = site.isBilingual || isArabicField(checked.table, field);
        const isBroken = path !== undefined && !site.serves(hasArabic ? englishPath(path) : path);
        return isBroken
          ? pointingAt(
              link,
              finding(
                'link',
                checked,
                field,
                /*i18n*/ {
                  id: '{name} links to {path}, where no page is published',
                  values: { path: readableAddress(path) },
                },
              ),
            )
          : [];
      }),
    ),
  ]);
}
