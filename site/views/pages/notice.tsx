import { paths } from '@joinery/shared/routes/paths';
import { outcomeAnchor } from '@joinery/shared/sales/enquiries/outcomes';
import type { NoticePage } from '@joinery/shared/site/pages/notices';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { SearchForm } from '../layout/search-form.tsx';
import { ButtonLinks } from '../parts/button-links.tsx';
import { Signposts } from '../parts/signposts.tsx';
import { TextList } from '../parts/text-list.tsx';

/** CSS swaps the `untold` parts for the `told` ones when the address has `#outcome`. */
export function Notice({ page }: { page: NoticePage }): ReactNode {
  const { i18n } = useLingui();
  const { outcome } = page;
  return (
    <>
      <section id={outcome && outcomeAnchor} className="hero notice">
        <div className="hero-words">
          <h1>
            {outcome ? (
              <>
                <span data-outcome="untold">{page.title}</span>
                <span data-outcome="told" hidden>
                  {outcome.title}
                </span>
              </>
            ) : (
              page.title
            )}
          </h1>
          <div className="hero-words" data-outcome="untold">
            <p className="lede">{page.text}</p>
            {page.reasons && <TextList items={page.reasons} look="ruled" />}
            {page.path.endsWith(paths.notFound) && <SearchForm />}
            <div className="buttons">
              <a className="button" href={page.home.href}>
                {page.home.label}
              </a>
              {page.back && (
                <a className="button quiet" href={page.back} data-back="">
                  {i18n.t('Go Back')}
                </a>
              )}
            </div>
          </div>
          {outcome && (
            <div className="hero-words" data-outcome="told" hidden>
              <p className="lede">{outcome.text}</p>
              {outcome.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
              <ButtonLinks actions={outcome.links} />
            </div>
          )}
        </div>
      </section>
      <Signposts title={i18n.t('Explore More')} to={['products', 'contact', 'about']} />
    </>
  );
}
