import type { ProjectCard, ProjectShelf } from '@joinery/shared/site/pages/project-cards';
import { useLingui } from '@lingui/react';
import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { ratioStyle } from './gallery.tsx';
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
const sizes = '(min-width: 86em) 52rem, (min-width: 48em) 60vw, 100vw';

/**
 * A portrait or a square, as phones take them, keeps about its own shape. Landscape frames are wide
 * and narrow in turn, and change sides in each row.
 */
function frameOf(
  picture: ProjectCard['picture'],
  index: number,
): { className: string; style: CSSProperties } {
  const own = picture ? picture.width / picture.height : 4 / 3;
  const isUpright = own < 1.2;
  const landscape = [0, 3].includes(index % 4) ? 1.6 : 1.2;
  return {
    className: isUpright ? 'card upright' : 'card',
    style: ratioStyle(isUpright ? Math.max(0.75, own) : landscape),
  };
}

export function ProjectGrid({
  cards,
  isMain = false,
  heading: Heading = 'h3',
}: ProjectGridProps): ReactNode {
  const { i18n } = useLingui();
  return (
    <ul className="projects">
      {cards.map(({ label, href, picture, details, ask }, index) => (
        <li key={href} {...frameOf(picture, index)}>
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
