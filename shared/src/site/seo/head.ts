import { safeHref } from '../../html/safe-href.ts';
import { storagePathOf } from '../../photos/storage-path.ts';
import { onSite } from '../../routes/address.ts';
import { englishPath } from '../../routes/in-language.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { hasRightToLeft } from '../../text/direction.ts';
import { commaList } from '../../text/stored-text.ts';
import { readBingCode, readGoogleCode, verificationTags } from '../../text/verification-code.ts';
import type { SiteContext } from '../pages/context.ts';
import { automaticTitle } from './automatic-text.ts';

/** What search engines and link previews read. */
export interface Head {
  title: string;
  description: string;
  keywords: string[];
  canonical: string;
  /** Its `hreflang` links. It has none unless it is listed in both languages. */
  alternates: { language: string; url: string }[];
  isIndexed: boolean;
  /** The tags that prove to search engines whose site this is. Only the home page has them. */
  verifications: { name: string; code: string }[];
  type: 'website' | 'article';
  socialImage: { url: string; alt: string } | undefined;
}

export interface HeadSource {
  path: Path;
  /** Used, with the company's name after it, when no SEO title is stored. */
  name: string;
  seoTitle?: string | undefined;
  description: string;
  keywords?: string | undefined;
  canonical?: string | undefined;
  imageUrl?: string | undefined;
  imageAlt?: string | undefined;
  type?: Head['type'];
  isHidden?: boolean;
}

const keywordLimit = 20;

/** The stored address, if it is a web page's and not a file's in Storage. Otherwise the page's own. */
export function canonicalOf(siteUrl: string, path: Path, stored: string | undefined): string {
  const href = safeHref(stored);
  const isPage = href && /^(https?:|\/)/.test(href) && storagePathOf(href) === undefined;
  return new URL(isPage ? href : path, siteUrl).href;
}

/** An Arabic page tells search engines of itself in Arabic, though its SEO text is not translated. */
export function searchText(
  { language }: SiteContext,
  stored: string | undefined,
  automatic: string,
): string {
  if (stored === undefined) return automatic;
  return language === 'ar' && !hasRightToLeft(stored) && hasRightToLeft(automatic)
    ? automatic
    : stored;
}

/** A stored canonical address on this site is an English page's, and stands for its twin too. */
function canonicalIn(context: SiteContext, { path, canonical }: HeadSource): string {
  if (canonical === undefined) return context.urlOf(path);
  const own = context.language === 'ar' && onSite(canonical, context.siteUrl);
  return own ? context.urlOf(own === path ? path : englishPath(own)) : canonical;
}

function verificationsOf({ content }: SiteContext): Head['verifications'] {
  const [settings] = content.site_settings;
  return [
    { name: verificationTags.google, ...readGoogleCode(settings?.google_verification ?? '') },
    { name: verificationTags.bing, ...readBingCode(settings?.bing_verification ?? '') },
  ].flatMap(({ name, value }) => (value ? { name, code: value } : []));
}

export function headOf(context: SiteContext, source: HeadSource): Head {
  const { siteUrl, company, pictures, isStaging } = context;
  const imageUrl = source.imageUrl ?? context.signatureImageUrl;
  const card = imageUrl && pictures.socialCard(imageUrl);
  return {
    title: searchText(context, source.seoTitle, automaticTitle(source.name, company.name)),
    description: source.description,
    keywords: commaList(source.keywords).slice(0, keywordLimit),
    canonical: canonicalIn(context, source),
    alternates: [],
    isIndexed: !isStaging && !source.isHidden && !context.isKeptOut(source.path),
    verifications: source.path === paths.home ? verificationsOf(context) : [],
    type: source.type ?? 'website',
    socialImage: card ? { url: siteUrl + card, alt: source.imageAlt ?? company.name } : undefined,
  };
}
