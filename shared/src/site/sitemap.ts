import { byIdentity } from '../content/by-identity.ts';
import { escapeMarkup } from '../html/escape.ts';

export interface SitemapEntry {
  path: string;
  frequency: 'weekly' | 'monthly' | 'yearly';
  priority: number;
  /** Absent for a page whose content has never been edited. */
  changedAt: string | undefined;
}

const lineOf = byIdentity((entry: SitemapEntry, siteUrl: string): string => {
  const { path, frequency, priority, changedAt } = entry;
  return [
    `  <url><loc>${escapeMarkup(siteUrl + path)}</loc>`,
    changedAt ? `<lastmod>${new Date(changedAt).toISOString()}</lastmod>` : '',
    `<changefreq>${frequency}</changefreq><priority>${priority.toFixed(1)}</priority></url>\n`,
  ].join('');
});

export function sitemapXml(entries: SitemapEntry[], siteUrl: string): string {
  const urls = entries.map((entry) => lineOf(entry, siteUrl));
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.join('')}</urlset>
`;
}
