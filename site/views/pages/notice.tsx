import type { NoticePage } from '@joinery/shared/pages/notices';
import type { ReactNode } from 'react';
import { Signposts } from '../parts/signposts.tsx';
import { TextList } from '../parts/text-list.tsx';

export function Notice({ page }: { page: NoticePage }): ReactNode {
  return (
    <>
      <section className="hero notice">
        <div className="hero-words">
          <h1>{page.title}</h1>
          <p className="lede">{page.text}</p>
          {page.hasReference && (
            <p>Your reference is at the end of this page’s address, and starts with “Q-”.</p>
          )}
          {page.reasons && <TextList items={page.reasons} look="ruled" />}
          <div className="buttons">
            <a className="button" href={page.home.href}>
              {page.home.label}
            </a>
            {page.back && (
              <a className="button quiet" href={page.back} data-back="">
                Go Back
              </a>
            )}
          </div>
        </div>
      </section>
      <Signposts title="Explore More" to={['products', 'contact', 'about']} />
    </>
  );
}
