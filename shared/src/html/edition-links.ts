// Models and views name every page by its English path. This moves a finished Arabic page's links
// into its own edition, so that none can be forgotten.
import { isOutside, partsOf } from '../routes/address.ts';
import { inLanguage, languageAt } from '../routes/in-language.ts';
import { feedPath } from '../routes/paths.ts';
import { isReservedPath } from '../routes/reserved-paths.ts';
import { attributeOf, replaceTags } from './tags.ts';

/** Other sites, pictures, PDFs and the admin have no Arabic address. */
export function arabicHref(href: string): string {
  const { path } = partsOf(href);
  const isShared = isOutside(href) || (isReservedPath(path) && path !== feedPath);
  return isShared || languageAt(href) === 'ar' ? href : inLanguage(href, 'ar');
}

/**
 * A link with `hreflang` names its language, and is left as it is. So is a stylesheet, which the
 * development server keeps at a path that is not reserved.
 */
export function withArabicLinks(page: string): string {
  const moved = new Map<string, string>();
  return replaceTags(page, (tag) => {
    if (!/^(a|form|link)$/.test(tag.name)) return tag.source;
    if (attributeOf(tag, 'hreflang') !== undefined || attributeOf(tag, 'rel') === 'stylesheet')
      return tag.source;
    return tag.source.replace(/(?<= (?:href|action)=")\/[^"]*/, (href) => {
      if (!moved.has(href)) moved.set(href, arabicHref(href));
      return moved.get(href) ?? href;
    });
  });
}
