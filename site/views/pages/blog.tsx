import type { BlogPage } from '@joinery/shared/site/pages/blog';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Signposts } from '../parts/signposts.tsx';

export function Blog({ page }: { page: BlogPage }): ReactNode {
  const { i18n } = useLingui();
  const { number, total, newer, older } = page.paging;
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
        {total > 1 && (
          <nav className="paging" aria-label={i18n.t('Blog pages')}>
            {newer && (
              <a className="button quiet" href={newer} rel="prev">
                {i18n.t('Newer')}
              </a>
            )}
            <p>{i18n.t('Page {number} of {total}', { number, total })}</p>
            {older && (
              <a className="button quiet" href={older} rel="next">
                {i18n.t('Older')}
              </a>
            )}
          </nav>
        )}
      </div>
      <Questions questions={page.faq} />
      <Signposts title={i18n.t('Explore More')} to={['products', 'about', 'contact']} />
    </>
  );
}
