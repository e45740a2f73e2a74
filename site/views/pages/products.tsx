import type { ProductsPage } from '@joinery/shared/site/pages/products';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Signposts } from '../parts/signposts.tsx';

export function Products({ page }: { page: ProductsPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <PageHero page={page} />
      <div className="section opening">
        {page.products.length > 0 && (
          <search className="filter">
            <div className="field">
              <label htmlFor="filter">{i18n.t('Find a product')}</label>
              <input
                id="filter"
                type="search"
                placeholder={i18n.t('Doors, teak, kitchen…')}
                dir="auto"
                maxLength={100}
                autoComplete="off"
              />
            </div>
            <output
              htmlFor="filter"
              data-found={i18n.t('{found} of {total}', { found: '{found}', total: '{total}' })}
              data-none={i18n.t('Nothing here matches, but we may still make it. Ask us.')}
            />
          </search>
        )}
        {page.groups.map(({ name, items }, index) => (
          <section key={items[0]?.href} className="product-group">
            <h2 dir="auto">{name}</h2>
            <Cards cards={items} grid="catalogue" isMain={index === 0 && !page.hero.picture} />
          </section>
        ))}
        {page.groups.length === 0 && (
          <Cards
            cards={page.products}
            grid="catalogue"
            empty={i18n.t('No products available at the moment')}
            isMain={!page.hero.picture}
            heading="h2"
          />
        )}
      </div>
      <Questions questions={page.faq} />
      <Signposts title={i18n.t('Explore More')} to={['about', 'contact', 'blog']} />
    </>
  );
}
