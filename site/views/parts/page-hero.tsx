import type { FixedPage, Hero } from '@joinery/shared/site/pages/edited-page';
import type { ReactNode } from 'react';
import { Banner } from './banner.tsx';
import { Breadcrumb } from './breadcrumb.tsx';
import { ButtonLinks, type Action } from './button-links.tsx';
import { Headline } from './headline.tsx';

interface HeroWordsProps {
  hero: Hero;
  /** The button that asks for a quote, if the page has one here. */
  quote?: Action | undefined;
}

export function HeroWords({ hero, quote }: HeroWordsProps): ReactNode {
  const { headline, subheadline, description, button } = hero;
  return (
    <>
      <Headline text={headline} />
      {subheadline && (
        <p className="lede" dir="auto">
          {subheadline}
        </p>
      )}
      {description && <p dir="auto">{description}</p>}
      <ButtonLinks actions={[quote, button]} />
    </>
  );
}

interface PageHeroProps extends Pick<HeroWordsProps, 'quote'> {
  page: FixedPage;
  look?: 'masthead' | 'centred' | 'trade';
  /** Takes the place of the page's picture. */
  children?: ReactNode;
}

export function PageHero({ page, quote, look = 'masthead', children }: PageHeroProps): ReactNode {
  const { picture } = page.hero;
  return (
    <>
      <Breadcrumb trail={page.trail} />
      <section className={`hero ${look}`}>
        <div className="hero-words">
          <HeroWords hero={page.hero} quote={quote} />
        </div>
        {children ?? (picture && <Banner picture={picture} />)}
      </section>
    </>
  );
}
