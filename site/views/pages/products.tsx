import type { ProductsPage } from '@joinery/shared/pages/products';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Signposts } from '../parts/signposts.tsx';

export function Products({ page }: { page: ProductsPage }): ReactNode {
  return (
    <>
      <PageHero page={page} />
      <div className="section opening">
        <Cards
          cards={page.products}
          grid="catalogue"
          empty="No products available at the moment"
          isMain
        />
      </div>
      <Questions questions={page.faq} />
      <Signposts title="Explore More" to={['about', 'contact', 'blog']} />
    </>
  );
}
