import type { Href, Link } from '../../html/safe-href.ts';
import { paths } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import type { SiteContext } from './context.ts';
import { quoteHref, type Card } from './page.ts';
import { categoryOf, leadPhoto, type Category, type Project } from './project-portfolio.ts';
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

export function projectCard(
  context: SiteContext,
  project: Project,
  category?: Category,
): ProjectCard {
  const { place, year } = project.row;
  return {
    label: project.title,
    href: project.path,
    picture: context.picture(...leadPhoto(project)),
    details: [firstText(place), year?.toString()].filter((detail) => detail !== undefined),
    ask: askHref(project, category),
  };
}

/** Those with a photo come first, since a shelf is there to be looked at. */
export function shelved(projects: Project[]): Project[] {
  const hasPhoto = (project: Project): number => Number(leadPhoto(project)[0] !== undefined);
  return projects
    .toSorted((first, second) => hasPhoto(second) - hasPhoto(first))
    .slice(0, shelfLength);
}

function shelvedFor({ portfolio }: SiteContext, subject: Subject | undefined): Project[] {
  return shelved(subject ? (categoryOf(portfolio, subject)?.projects ?? []) : portfolio.projects);
}

/** The latest projects that show a product or trade, or with no subject the latest of all. */
export function projectCards(context: SiteContext, subject?: Subject): ProjectShelf | undefined {
  const { i18n, portfolio } = context;
  const projects = shelvedFor(context, subject);
  if (projects.length === 0) return undefined;
  const category = subject && categoryOf(portfolio, subject);
  const hasMore = category && category.projects.length > projects.length;
  return {
    title: category ? i18n.t('Related Projects') : i18n.t('Recent Work'),
    cards: projects.map((project) => projectCard(context, project, category)),
    more: hasMore
      ? {
          label: i18n.t('{count, plural, one {See # project} other {See all # projects}}', {
            count: category.projects.length,
          }),
          href: category.listPath,
        }
      : { label: i18n.t('All Projects'), href: paths.projects },
  };
}

/** The rows that `projectCards` shows, by `dateKey`. */
export function projectCardSources(context: SiteContext, subject?: Subject): string[] {
  return shelvedFor(context, subject).flatMap(({ sources }) => sources);
}
