import type { ProjectCard, ProjectShelf } from '@joinery/shared/site/pages/project-cards';
import { useLingui } from '@lingui/react';
import { Fragment, type ReactNode } from 'react';
import { Framed } from './picture.tsx';
import { Section } from './section.tsx';

/** A place and a year, each of which keeps its own direction. */
function ProjectDetails({ details }: { details: string[] }): ReactNode {
  return details.map((detail, index) => (
    <Fragment key={detail}>
      {index > 0 && ' · '}
      <bdi>{detail}</bdi>
    </Fragment>
  ));
}

interface ProjectGridProps {
  cards: ProjectCard[];
  /** True when its first picture is the page's main one. */
  isMain?: boolean;
  heading?: 'h2' | 'h3';
}

/** The widths follow from the columns in `projects.css`. */
const sizes = '(min-width: 86em) 46rem, (min-width: 48em) 54vw, 100vw';

export function ProjectGrid({
  cards,
  isMain = false,
  heading: Heading = 'h3',
}: ProjectGridProps): ReactNode {
  const { i18n } = useLingui();
  return (
    <ul className="projects">
      {cards.map(({ label, href, picture, details, ask }, index) => (
        <li key={href} className="card">
          <Framed
            picture={picture?.alt === label ? { ...picture, alt: '' } : picture}
            sizes={sizes}
            loading={isMain && index === 0 ? 'first' : 'lazy'}
          />
          <div>
            {details.length > 0 && (
              <span className="label">
                <ProjectDetails details={details} />
              </span>
            )}
            <Heading dir="auto">
              <a href={href}>{label}</a>
            </Heading>
            <a
              className="ask"
              href={ask}
              aria-label={i18n.t('Ask for something like this: {title}', { title: label })}
            >
              {i18n.t('Ask for something like this')}
            </a>
          </div>
        </li>
      ))}
    </ul>
  );
}

interface ProjectCardsProps {
  projects: ProjectShelf | undefined;
  look?: 'plain' | 'tinted' | 'dark';
}

export function ProjectCards({ projects, look }: ProjectCardsProps): ReactNode {
  if (!projects) return null;
  return (
    <Section title={projects.title} more={projects.more} look={look}>
      <ProjectGrid cards={projects.cards} />
    </Section>
  );
}
