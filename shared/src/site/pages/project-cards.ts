import type { Href, Link } from '../../html/safe-href.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { quoteHref, type Card } from './page.ts';
import {
  leadPhoto,
  listingOf,
  projectsLike,
  withPhotosFirst,
  type Category,
  type Project,
} from './project-portfolio.ts';
import type { Subject } from './subject.ts';

export interface ProjectCard extends Card {
  /** Those of its place and year that it has. */
  details: string[];
  /** Where "Ask for something like this" leads. */
  ask: Href;
}

/** A few projects under a heading. */
export interface ProjectShelf {
  title: string;
  cards: ProjectCard[];
  more: Link;
}

const shelfLength = 3;

/**
 * The enquiry records the project as the page that it came from. Its product is the one that the
 * visitor was looking at, or else the first that the project shows.
 */
function askHref(project: Project, category = project.categories[0]): Href {
  return quoteHref({
    path: project.path,
    subject: category?.name,
    subjectPath: category?.path,
    about: project.title,
  });
}

export const projectCard = remembered(
  (context: SiteContext, project: Project, category: Category | undefined): ProjectCard => {
    const { place, year } = project.row;
    return {
      label: project.title,
      href: project.path,
      picture: context.picture(...leadPhoto(project)),
      details: [firstText(place), year?.toString()].filter((detail) => detail !== undefined),
      ask: askHref(project, category),
    };
  },
  ({ path }, category) => `${path} ${category?.path}`,
);

/** The cards at the foot of a project's page. */
export const cardsBeside = remembered((context: SiteContext, path: Path): ProjectCard[] =>
  projectsLike(context.portfolio, path, shelfLength).map((other) =>
    projectCard(context, other, undefined),
  ),
);

/** Those with a photo come first, since a shelf is there to be looked at. */
function shelvedFor(context: SiteContext, subject: Subject | undefined): Project[] {
  const listing = subject ? listingOf(context, subject) : context.portfolio;
  return withPhotosFirst(listing?.projects ?? [], shelfLength);
}

/** The latest projects that show a product or trade, or with no subject the latest of all. */
export function projectCards(context: SiteContext, subject?: Subject): ProjectShelf | undefined {
  const { i18n } = context;
  const projects = shelvedFor(context, subject);
  if (projects.length === 0) return undefined;
  const listing = subject && listingOf(context, subject);
  const category = listing?.category;
  const hasMore = listing && listing.projects.length > projects.length;
  return {
    title: category ? i18n.t('Related Projects') : i18n.t('Recent Work'),
    cards: projects.map((project) => projectCard(context, project, category)),
    more: hasMore
      ? {
          label: i18n.t('{count, plural, one {See # project} other {See all # projects}}', {
            count: listing.projects.length,
          }),
          href: listing.category.listPath,
        }
      : { label: i18n.t('All Projects'), href: paths.projects },
  };
}

/** The rows that `projectCards` shows, by `dateKey`. */
export function projectCardSources(context: SiteContext, subject?: Subject): string[] {
  return shelvedFor(context, subject).flatMap(({ sources }) => sources);
}
