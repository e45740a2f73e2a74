import type { BlogPage } from '@joinery/shared/site/pages/blog';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Signposts } from '../parts/signposts.tsx';

export function Blog({ page }: { page: BlogPage }): ReactNode {
  const { number, total, newer, older } = page.paging;
  return (
    <>
      <PageHero page={page} />
      <div className="section opening">
        <Cards
          cards={page.posts}
          grid="posts"
          empty="No blog posts available at the moment"
          isMain={!page.hero.picture}
          heading="h2"
        />
        {total > 1 && (
          <nav className="paging" aria-label="Blog pages">
            {newer && (
              <a className="button quiet" href={newer} rel="prev">
                Newer
              </a>
            )}
            <p>{`Page ${number} of ${total}`}</p>
            {older && (
              <a className="button quiet" href={older} rel="next">
                Older
              </a>
            )}
          </nav>
        )}
      </div>
      <Questions questions={page.faq} />
      <Signposts title="Explore More" to={['products', 'about', 'contact']} />
    </>
  );
}
