import type { Snapshot } from '@joinery/shared/content/snapshot';
import { english } from '@joinery/shared/i18n/i18n';
import { editionsOf } from '@joinery/shared/site/editions';
import { outlineOptions, siteOf } from '@joinery/shared/site/pages/site';
import type { SitemapEntry } from '@joinery/shared/site/sitemap';
import { chunk, delay } from 'es-toolkit';

const pagesAtOnce = 25;

/**
 * The entries of the published `sitemap.xml`. Only a page's words tell whether its Arabic twin is
 * listed, so every page is made, a few at a time, before the editions are put together from memory.
 */
export async function wholeSitemap(snapshot: Snapshot, siteUrl: string): Promise<SitemapEntry[]> {
  const { arabic } = await import('@joinery/shared/i18n/arabic');
  const options = { ...outlineOptions(siteUrl), memory: new Map() };
  for (const i18n of [english, arabic]) {
    await delay(0);
    const { routes, isBilingual, sitemap } = siteOf(snapshot, { ...options, i18n });
    if (!isBilingual) return sitemap;
    for (const some of chunk(routes, pagesAtOnce)) {
      await delay(0);
      for (const route of some) route.build();
    }
  }
  return editionsOf(snapshot, options, arabic).sitemap;
}
