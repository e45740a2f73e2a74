import type { ProjectPage } from '@joinery/shared/site/pages/projects';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { LinkItems } from '../layout/navigation.tsx';
import { AskButtons } from '../parts/ask-buttons.tsx';
import { Breadcrumb } from '../parts/breadcrumb.tsx';
import { Cover } from '../parts/cover.tsx';
import { Gallery } from '../parts/gallery.tsx';
import { Headline } from '../parts/headline.tsx';
import { ProjectCards } from '../parts/project-cards.tsx';
import { Prose } from '../parts/prose.tsx';
import { ReviewBeside } from '../parts/reviews.tsx';
import { TermsList } from '../parts/terms-list.tsx';

interface Props {
  page: ProjectPage;
}

function Story({ page: { story, facts, shows } }: Props): ReactNode {
  const { i18n } = useLingui();
  const hasFacts = facts.length + shows.length > 0;
  if (!story && !hasFacts) return null;
  return (
    <div className="section project-story">
      {hasFacts && (
        <div className="project-facts">
          {facts.length > 0 && <TermsList items={facts} />}
          {shows.length > 0 && (
            <nav aria-label={i18n.t('In this project')}>
              <ul className="project-filters">
                <LinkItems links={shows} />
              </ul>
            </nav>
          )}
        </div>
      )}
      <Prose html={story} />
    </div>
  );
}

function Comparison({ page: { before, after, gallery } }: Props): ReactNode {
  const { i18n } = useLingui();
  const halves = [
    { picture: before, caption: i18n.t('Before') },
    { picture: after, caption: i18n.t('After') },
  ].filter(({ picture }) => picture);
  const only = halves.length === 1 ? halves[0] : undefined;
  return (
    <Gallery
      title={only?.caption ?? i18n.t('Before and After')}
      items={only ? [{ ...only, caption: undefined }] : halves}
      hasLightbox={gallery.length === 0}
    />
  );
}

export function Project({ page }: Props): ReactNode {
  const { i18n } = useLingui();
  const invitation = i18n.t('Tell us what you would change, and we will draw it for your place.');
  const ask = <AskButtons enquire={page.enquire} label={i18n.t('Ask for something like this')} />;
  // A page this short would show the same buttons twice on one screen.
  const isBrief =
    !page.story && !page.before && !page.after && page.gallery.length + page.reviews.length === 0;
  return (
    <>
      <Breadcrumb trail={page.trail} />
      <Cover picture={page.picture}>
        <Headline text={page.title} />
        {isBrief && <p className="lede">{invitation}</p>}
        {ask}
      </Cover>
      <Story page={page} />
      <Comparison page={page} />
      <Gallery title={i18n.t('Photos')} items={page.gallery} />
      {!isBrief && (
        <section className="section closing">
          <div>
            <h2>{i18n.t('Would something like this suit you?')}</h2>
            <p>{invitation}</p>
          </div>
          {ask}
          <ReviewBeside reviews={page.reviews} />
        </section>
      )}
      <ProjectCards projects={page.others} />
    </>
  );
}
