import type { NotFoundPage } from '@joinery/shared/pages/not-found';
import { paths } from '@joinery/shared/routes/paths';
import type { ReactNode } from 'react';
import { Signposts } from '../parts/signposts.tsx';

export function NotFound({ page }: { page: NotFoundPage }): ReactNode {
  const isProduct = page.subject === 'product';
  return (
    <>
      <section className="hero" data-not-found="">
        <div className="hero-words">
          <h1>{isProduct ? 'Product Not Found' : 'Page Not Found'}</h1>
          <p className="lede">
            {`Sorry, we couldn't find the ${page.subject} you're looking for. It may have been moved or deleted.`}
          </p>
          <div className="buttons">
            <a className="button" href={paths.home}>
              Go Home
            </a>
            <a className="button quiet" href={isProduct ? paths.products : paths.home} data-back="">
              Go Back
            </a>
          </div>
        </div>
      </section>
      <Signposts title="Explore More" to={['products', 'contact', 'about']} />
    </>
  );
}
