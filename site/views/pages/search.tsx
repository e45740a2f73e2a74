import { queryLimit, type ResultKind } from '@joinery/shared/site/search/format';
import type { SearchPage } from '@joinery/shared/site/search/page';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { SearchForm } from '../layout/search-form.tsx';
import { Icon } from '../parts/icon.tsx';
import { Signposts } from '../parts/signposts.tsx';
import { Text } from './text.tsx';

/** The script has no Lingui, so the page gives it its words, with these marks left in them. */
const marks = { query: '{query}', count: '{count}', subject: '{query}' };

function Offer({ page: { enquire } }: { page: SearchPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <div className="search-offer">
      <p className="lede">{i18n.t('We make to order. Tell us what you are looking for.')}</p>
      <div className="buttons">
        <a className="button" href={enquire.quote}>
          {i18n.t('Ask for a Quote')}
        </a>
        {enquire.whatsApp && (
          <a
            className="button quiet"
            href={enquire.whatsApp}
            target="_blank"
            rel="noopener"
            data-greeting={i18n.t('Hello, I would like a quote for: {subject}', marks)}
          >
            <Icon name="chat" />
            {i18n.t('Ask on WhatsApp')}
          </a>
        )}
      </div>
    </div>
  );
}

export function Search({ page }: { page: SearchPage }): ReactNode {
  const { i18n } = useLingui();
  const kinds: Record<`data-${ResultKind}`, string> = {
    'data-trade': i18n.t('Speciality'),
    'data-product': i18n.t('Product'),
    'data-service': i18n.t('Service'),
    'data-project': i18n.t('Project'),
    'data-post': i18n.t('Blog post'),
  };
  return (
    <>
      <div className="section search" data-index={page.indexFolder}>
        {!page.added && <h1>{i18n.t('Search')}</h1>}
        <SearchForm />
        <p
          role="status"
          data-idle={i18n.t('Find a product, a timber, a service, a project or a post.')}
          data-busy={i18n.t('Searching…')}
          data-found={i18n.t('Results for “{query}”: {count}', marks)}
          data-none={i18n.t('Nothing was found for “{query}”.', marks)}
          data-failed={i18n.t('Search could not be loaded. Check your connection, and try again.')}
          data-limit={i18n.t('A search takes at most {limit, number} characters.', {
            limit: queryLimit,
          })}
        />
        <noscript>
          <p>{i18n.t('Search needs JavaScript, which is turned off in your browser.')}</p>
          <Offer page={page} />
        </noscript>
        <ol className="search-results" {...kinds} />
        <button className="button quiet" type="button" data-more="" hidden>
          {i18n.t('Show More Results')}
        </button>
        <div data-offer="" hidden>
          <Offer page={page} />
        </div>
      </div>
      {page.added ? (
        <Text page={page.added} />
      ) : (
        <Signposts title={i18n.t('Explore More')} to={['products', 'blog', 'contact']} />
      )}
    </>
  );
}
