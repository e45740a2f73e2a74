// The customer's page. A quotation may be in either language, even while the Arabic edition is off,
// so the page holds its few words in both. `client/quotation/page.ts` shows the parts that apply.
import { arabic } from '@joinery/shared/i18n/arabic';
import { directionOf, english, languageOf, type I18n } from '@joinery/shared/i18n/i18n';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import type { PageInSite } from '@joinery/shared/site/pages/site';
import type { ReactNode } from 'react';
import { DocumentHead } from '../layout/document-head.tsx';
import { accentStyle } from '../site-document.tsx';
import { ContactButtons, OpenQuotation } from './open-quotation.tsx';

const languages = [english, arabic];

/** Until a quotation has arrived, its reader's language is not known. */
function InBoth({ say }: { say: (i18n: I18n) => string }): ReactNode {
  return languages.map((i18n) => (
    <span key={i18n.locale} lang={languageOf(i18n)} dir={directionOf(languageOf(i18n))}>
      {say(i18n)}
    </span>
  ));
}

const reasonsToWait: Record<string, (i18n: I18n) => string> = {
  opening: (i18n) => i18n.t('Opening your quotation…'),
  incomplete: (i18n) =>
    i18n.t(
      'This link is not complete. Open the whole link from our message, or ask us to send it again.',
    ),
  unknown: (i18n) =>
    i18n.t('There is no quotation at this link. Please ask us to send the link again.'),
  'too-many': (i18n) =>
    i18n.t('Too many wrong links were tried from your network. Please try again in an hour.'),
  failed: (i18n) =>
    i18n.t('We could not open your quotation. Check your connection, and try again.'),
};

function Lobby({ chrome }: { chrome: Chrome }): ReactNode {
  return (
    <div className="quotation-lobby">
      <a className="arrow-link" href="/" dir="auto">
        {chrome.company.name}
      </a>
      <h1>
        <InBoth say={(i18n) => i18n.t('Quotation')} />
      </h1>
      <div role="status">
        {Object.entries(reasonsToWait).map(([reason, say]) => (
          <p key={reason} data-reason={reason} hidden={reason !== 'opening'}>
            <InBoth say={say} />
          </p>
        ))}
        <noscript>
          <p>
            <InBoth
              say={(i18n) =>
                i18n.t(
                  'This page needs JavaScript. Open the link in another browser, or ask us to send your quotation as a PDF.',
                )
              }
            />
          </p>
        </noscript>
      </div>
      <ContactButtons company={chrome.company} i18n={chrome.i18n} />
      <button className="button" type="button" name="retry" hidden>
        <InBoth say={(i18n) => i18n.t('Try again')} />
      </button>
    </div>
  );
}

export function CustomerDocument({ page, chrome }: PageInSite): ReactNode {
  if (page.kind !== 'quotation') throw new TypeError(`${page.path} is not the customer’s page`);
  const { language, company, brand } = chrome;
  return (
    <html
      lang={language}
      dir={directionOf(language)}
      style={brand.accent && accentStyle(brand.accent)}
    >
      <DocumentHead page={page} language={language} siteName={company.name} icon={brand.icon} />
      <body>
        <main className="quotation-page" data-api={page.apiUrl}>
          <Lobby chrome={chrome} />
          {page.onward && (
            <a className="quotation-onward arrow-link" href={page.onward}>
              {chrome.i18n.t('Continue to the website')}
            </a>
          )}
        </main>
        {languages.map((i18n) => (
          <template key={i18n.locale} data-language={languageOf(i18n)}>
            <OpenQuotation company={company} i18n={i18n} />
          </template>
        ))}
      </body>
    </html>
  );
}
