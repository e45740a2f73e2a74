import type { FixedPage } from '@joinery/shared/pages/edited-page';
import type { ReactNode } from 'react';
import { Breadcrumb } from './breadcrumb.tsx';
import { Framed } from './picture.tsx';

export const heroSizes = '(min-width: 86em) 46rem, (min-width: 56em) 54vw, 100vw';

interface PageHeroProps {
  page: FixedPage;
  /** The label of the button that asks for a quote, if the page has one here. */
  quote?: string;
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
          {(quote ?? button) && (
            <div className="buttons">
              {quote && (
                <a className="button" href={page.enquire.quote}>
                  {quote}
                </a>
              )}
              {button && (
                <a className="button quiet" href={button.href} dir="auto">
                  {button.label}
                </a>
              )}
            </div>
          )}
        </div>
        {picture && <Framed picture={picture} sizes={heroSizes} loading="first" />}
        {children}
      </section>
    </>
  );
}
