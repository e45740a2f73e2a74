import { escapeMarkup } from '../html/escape.ts';

export interface SitemapEntry {
  path: string;
  frequency: 'weekly' | 'monthly' | 'yearly';
  priority: number;
  /** Absent for a page whose content has never been edited. */
  changedAt: string | undefined;
}

export function sitemapXml(entries: SitemapEntry[], siteUrl: string): string {
  const urls = entries.map(({ path, frequency, priority, changedAt }) =>
    [
      `  <url><loc>${escapeMarkup(siteUrl + path)}</loc>`,
      changedAt ? `<lastmod>${new Date(changedAt).toISOString()}</lastmod>` : '',
      `<changefreq>${frequency}</changefreq><priority>${priority.toFixed(1)}</priority></url>\n`,
    ].join(''),
  );
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.join('')}</urlset>
`;
}
