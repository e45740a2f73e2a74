import type { Href } from '@joinery/shared/html/safe-href';
import type { Card } from '@joinery/shared/site/pages/page';
import { longDate } from '@joinery/shared/text/dates';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Framed } from './picture.tsx';

type AnyCard = Omit<Card, 'href'> & {
  href: Href | undefined;
  date?: string;
  kicker?: string;
  keywords?: string;
};

const oneToThree = '(min-width: 86em) 26rem, (min-width: 48em) 31vw, 92vw';

/** Each grid's columns are in the stylesheet; these are the widths that follow from them. */
const pictureSizes = {
  catalogue: '(min-width: 86em) 26rem, (min-width: 48em) 31vw, 46vw',
  tiles: '(min-width: 86em) 20rem, (min-width: 48em) 23vw, 46vw',
  services: '(min-width: 80em) 16rem, (min-width: 48em) 31vw, 78vw',
  posts: oneToThree,
  team: oneToThree,
};
type Grid = keyof typeof pictureSizes;

/** The cards that the stylesheet enlarges, on a phone or on a wide screen. */
function largeSizes(grid: Grid, index: number): string | undefined {
  if (grid === 'services' && index === 0)
    return '(min-width: 80em) 38rem, (min-width: 48em) 31vw, 78vw';
  if (grid === 'catalogue' && index % 9 === 0)
    return '(min-width: 86em) 56rem, (min-width: 48em) 66vw, 92vw';
  return (grid === 'catalogue' || grid === 'tiles') && index % 3 === 0 ? oneToThree : undefined;
}

/** An alt text that only repeats the card's heading is emptied, so that it is not read out twice. */
function besideHeading(picture: Card['picture'], heading: string): Card['picture'] {
  const [alt, words] = [picture?.alt ?? '', heading].map((text) =>
    text.replace(/\s+/g, ' ').trim().toLowerCase(),
  );
  return picture && alt === words ? { ...picture, alt: '' } : picture;
}

interface CardsProps {
  cards: AnyCard[];
  grid: Grid;
  /** Shown in place of an empty grid. */
  empty?: string;
  /** True when its first picture is the page's main one. */
  isMain?: boolean;
  heading?: 'h2' | 'h3';
  children?: ReactNode;
}

export function Cards({
  cards,
  grid,
  empty,
  isMain = false,
  heading: Heading = 'h3',
  children,
}: CardsProps): ReactNode {
  const { i18n } = useLingui();
  if (cards.length === 0) return <p className="empty">{empty}</p>;
  return (
    <ul className={`cards ${grid}`}>
      {cards.map(({ label, href, picture, text, date, kicker, keywords }, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- rendered once, and labels can repeat
        <li key={index} className="card" data-keywords={keywords}>
          <Framed
            picture={besideHeading(picture, label)}
            sizes={largeSizes(grid, index) ?? pictureSizes[grid]}
            loading={isMain && index === 0 ? 'first' : 'lazy'}
          />
          <div>
            {date && (
              <time className="label" dateTime={date}>
                {longDate(date, i18n.locale)}
              </time>
            )}
            {kicker && (
              <span className="label" dir="auto">
                {kicker}
              </span>
            )}
            <Heading dir="auto">{href ? <a href={href}>{label}</a> : label}</Heading>
            {text && <p dir="auto">{text}</p>}
          </div>
        </li>
      ))}
      {children}
    </ul>
  );
}
