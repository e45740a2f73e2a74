import { paths } from '@joinery/shared/routes/paths';
import type { PostPage } from '@joinery/shared/site/pages/blog';
import { longDate } from '@joinery/shared/text/dates';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Share } from '../layout/share.tsx';
import { Breadcrumb } from '../parts/breadcrumb.tsx';
import { ButtonLinks } from '../parts/button-links.tsx';
import { Framed } from '../parts/picture.tsx';
import { Prose } from '../parts/prose.tsx';
import { ReviewBeside } from '../parts/reviews.tsx';
import { Signposts } from '../parts/signposts.tsx';

/** The quote button of the product or trade that the post names. */
function Invitation({ page: { about, enquire, reviews } }: { page: PostPage }): ReactNode {
  const { i18n } = useLingui();
  if (!about) return null;
  return (
    <section className="invitation">
      <h2 dir="auto">{about.label}</h2>
      <p>{i18n.t('Tell us what you need, and we will send you a price.')}</p>
      <ButtonLinks
        actions={[
          { label: i18n.t('Request a Quote'), href: enquire.quote },
          { label: i18n.t('See the Details'), href: about.href },
        ]}
      />
      <ReviewBeside reviews={reviews} />
    </section>
  );
}

export function Post({ page }: { page: PostPage }): ReactNode {
  const { i18n } = useLingui();
  const { date, author, excerpt, picture, secondPicture } = page;
  return (
    <>
      <Breadcrumb trail={page.trail} />
      <article className="post">
        <p className="label">
          {date ? (
            <time dateTime={date}>{longDate(date, i18n.locale)}</time>
          ) : (
            i18n.t('No date available')
          )}
          {author && (
            <>
              {' '}
              · <bdi>{author}</bdi>
            </>
          )}
        </p>
        <h1 dir="auto">{page.title}</h1>
        {excerpt && (
          <p className="lede" dir="auto">
            {excerpt}
          </p>
        )}
        {picture && (
          <figure className="wide">
            <Framed picture={picture} sizes="(min-width: 64em) 60rem, 100vw" loading="first" />
          </figure>
        )}
        <Prose html={page.introduction} />
        <Prose html={page.body} empty={i18n.t('No content available for this blog post.')} />
        {secondPicture && <Framed picture={secondPicture} sizes="(min-width: 46em) 42rem, 92vw" />}
        <Invitation page={page} />
        <Share title={page.title} url={page.head.canonical} />
        <div className="buttons">
          <a className="button quiet" href={paths.home}>
            {i18n.t('Back to Home')}
          </a>
        </div>
      </article>
      <Signposts title={i18n.t('Related Content')} to={['home', 'products', 'contact']} />
    </>
  );
}
