import type { BlogPage } from '@joinery/shared/site/pages/blog';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Paging } from '../layout/paging.tsx';
import { Cards } from '../parts/cards.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Signposts } from '../parts/signposts.tsx';

export function Blog({ page }: { page: BlogPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <PageHero page={page} />
      <div className="section opening">
        <Cards
          cards={page.posts}
          grid="posts"
          empty={i18n.t('No blog posts available at the moment')}
          isMain={!page.hero.picture}
          heading="h2"
        />
        <Paging {...page.paging} label={i18n.t('Blog pages')} />
      </div>
      <Questions questions={page.faq} />
      <Signposts title={i18n.t('Explore More')} to={['products', 'about', 'contact']} />
    </>
  );
}
