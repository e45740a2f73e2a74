import type { FixedPage } from '@joinery/shared/site/pages/edited-page';
import type { ReactNode } from 'react';
import { Breadcrumb } from './breadcrumb.tsx';
import { ButtonLinks, type Action } from './button-links.tsx';
import { Framed } from './picture.tsx';

export const heroSizes = '(min-width: 86em) 46rem, (min-width: 56em) 54vw, 100vw';

interface PageHeroProps {
  page: FixedPage;
  /** The button that asks for a quote, if the page has one here. */
  quote?: Action;
  children?: ReactNode;
}

export function PageHero({ page, quote, children }: PageHeroProps): ReactNode {
  const { headline, subheadline, description, picture, button } = page.hero;
  return (
    <>
      <Breadcrumb trail={page.trail} />
      <section className={picture ? 'hero pictured' : 'hero'}>
        <div className="hero-words">
          <h1 dir="auto">{headline}</h1>
          {subheadline && (
            <p className="lede" dir="auto">
              {subheadline}
            </p>
          )}
          {description && <p dir="auto">{description}</p>}
          <ButtonLinks actions={[quote, button]} />
        </div>
        {picture && <Framed picture={picture} sizes={heroSizes} loading="first" />}
        {children}
      </section>
    </>
  );
}
