import type { Language } from '@joinery/shared/i18n/i18n';
import { iconSides, socialCardSize, type SiteIcon } from '@joinery/shared/photos/picture';
import { adminFilesPath } from '@joinery/shared/routes/admin-paths';
import { feedPath, paths } from '@joinery/shared/routes/paths';
import { trades, type PageFrame } from '@joinery/shared/site/pages/page';
import { jsonLd } from '@joinery/shared/site/seo/structured-data';
import type { ReactNode } from 'react';

interface HeadProps {
  page: PageFrame;
  language: Language;
  siteName: string;
  icon: SiteIcon | undefined;
}

/** The admin has the site's default icon too, and ships it in this size. */
const defaultTouchIcon = `${adminFilesPath}icon-${iconSides.touch}.png`;

export function DocumentHead({ page, language, siteName, icon }: HeadProps): ReactNode {
  const { head, structuredData } = page;
  const { title, description, keywords, canonical, socialImage } = head;
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
      <title>{title}</title>
      <meta name="description" content={description} />
      {keywords.length > 0 && <meta name="keywords" content={keywords.join(', ')} />}
      {!head.isIndexed && <meta name="robots" content="noindex" />}
      {head.verifications.map(({ name, code }) => (
        <meta key={name} name={name} content={code} />
      ))}
      {/* Lets a post without JavaScript carry this page's query, which names the product. */}
      {page.path === paths.contact && <meta name="referrer" content="no-referrer-when-downgrade" />}
      {/* The same for a campaign's tags, on the other pages that have the form. */}
      {page.path in trades && (
        <noscript>
          <meta name="referrer" content="no-referrer-when-downgrade" />
        </noscript>
      )}
      <link rel="canonical" href={canonical} />
      {head.alternates.map((other) => (
        <link key={other.language} rel="alternate" hrefLang={other.language} href={other.url} />
      ))}
      <link rel="alternate" type="application/atom+xml" href={feedPath} title={siteName} />
      {icon ? (
        <link
          rel="icon"
          href={icon.tab}
          type="image/png"
          sizes={`${iconSides.tab}x${iconSides.tab}`}
        />
      ) : (
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
      )}
      <link rel="apple-touch-icon" href={icon?.touch ?? defaultTouchIcon} />
      <meta name="theme-color" content="#f7f2e9" />
      <meta property="og:type" content={head.type} />
      {language === 'ar' && <meta property="og:locale" content="ar_BH" />}
      <meta property="og:site_name" content={siteName} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={canonical} />
      <meta name="twitter:card" content={socialImage ? 'summary_large_image' : 'summary'} />
      {socialImage && (
        <>
          <meta property="og:image" content={socialImage.url} />
          <meta property="og:image:alt" content={socialImage.alt} />
          <meta property="og:image:width" content={String(socialCardSize.width)} />
          <meta property="og:image:height" content={String(socialCardSize.height)} />
        </>
      )}
      {structuredData.map(jsonLd).map((json) => (
        <script key={json} type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />
      ))}
    </head>
  );
}
