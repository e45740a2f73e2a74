import type { Review } from '@joinery/shared/site/pages/reviews';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import { Section } from './section.tsx';

const shownOnHome = 6;
/** In characters. A short review is set large, and a long one is folded after its first lines. */
const shortUpTo = 160;
const longFrom = 480;

function Quotation({ review }: { review: Review }): ReactNode {
  const { i18n } = useLingui();
  const { quote, name, about, source } = review;
  return (
    <figure className={quote.length <= shortUpTo ? 'review brief' : 'review'} data-row={review.id}>
      <blockquote dir="auto">{quote}</blockquote>
      {/* The words are all in the blockquote. The stylesheet clips it while this is closed. */}
      {quote.length >= longFrom && (
        <details>
          <summary>
            {i18n.t('The whole review')}
            <Icon name="down" />
          </summary>
        </details>
      )}
      <figcaption>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        {about && (
          <a href={about.href}>
            <bdi>{about.label}</bdi>
          </a>
        )}
        {source && (
          <a href={source.href} target="_blank" rel="nofollow noopener noreferrer">
            {source.label}
          </a>
        )}
      </figcaption>
    </figure>
  );
}

function Quotations({ reviews }: { reviews: Review[] }): ReactNode {
  return (
    <div className="reviews">
      {reviews.map((review) => (
        <Quotation key={review.id} review={review} />
      ))}
    </div>
  );
}

function Folded({ reviews, shown }: { reviews: Review[]; shown: number }): ReactNode {
  const { i18n } = useLingui();
  const rest = reviews.slice(shown);
  return (
    <>
      <Quotations reviews={reviews.slice(0, shown)} />
      {rest.length > 0 && (
        <details className="more-reviews">
          <summary>
            {i18n.t('{count, plural, one {# more review} other {# more reviews}}', {
              count: rest.length,
            })}
            <Icon name="down" />
          </summary>
          <Quotations reviews={rest} />
        </details>
      )}
    </>
  );
}

interface ReviewsProps {
  reviews: Review[];
}

/** The home page's section. */
export function Reviews({ reviews, look }: ReviewsProps & { look?: 'tinted' | 'dark' }): ReactNode {
  const { i18n } = useLingui();
  if (reviews.length === 0) return null;
  return (
    <Section title={i18n.t('What Our Customers Say')} look={look}>
      <Folded reviews={reviews} shown={shownOnHome} />
    </Section>
  );
}

/** The first review, to stand by a quote button. Any others are folded under it. */
export function ReviewBeside({ reviews }: ReviewsProps): ReactNode {
  if (reviews.length === 0) return null;
  return (
    <div className="review-beside">
      <Folded reviews={reviews} shown={1} />
    </div>
  );
}
