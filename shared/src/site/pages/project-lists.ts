// `/projects`, and the same list narrowed to each product and trade. Every view of it is a page.
import { chunk } from 'es-toolkit';
import type { Href, Link } from '../../html/safe-href.ts';
import type { SafeHtml } from '../../html/safe-html.ts';
import { addressKey } from '../../routes/address.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import { productListData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { projectsPage } from './copy/fixed-pages.ts';
import { projectsCopy } from './copy/listings.ts';
import { editedPage, storedPage, type EditedPage, type FixedPage } from './edited-page.ts';
import { pageFrame, withData, type Closing, type Route } from './page.ts';
import { projectCard, type ProjectCard } from './project-cards.ts';
import { leadPhoto, listingOf, type Category, type Project } from './project-portfolio.ts';

export interface ProjectFilter extends Link {
  count: number;
  isCurrent: boolean;
}

export interface ProjectsPage extends FixedPage {
  kind: 'projects';
  body: SafeHtml | undefined;
  /** It is empty if no filter would narrow the list. */
  filters: ProjectFilter[];
  cards: ProjectCard[];
  /** What stands in place of the cards, on a page with nothing else to show. */
  empty: string | undefined;
  paging: { number: number; total: number; newer: Href | undefined; older: Href | undefined };
  closing: Closing;
}

type ListPage = EditedPage<keyof typeof projectsCopy.pieces>;

const projectsPerPage = 12;

function ownTitle(context: SiteContext): string | undefined {
  return firstText(storedPage(context, projectsCopy.name).row?.title);
}

export function projectListPage(context: SiteContext): ListPage {
  return editedPage(context, projectsPage(ownTitle(context)));
}

const allFilters = remembered(({ portfolio, i18n }: SiteContext): ProjectFilter[] => {
  const total = portfolio.projects.length;
  const narrower = [...portfolio.listings.values()].map(({ category, projects }) => ({
    label: category.label,
    href: category.listPath,
    count: projects.length,
    isCurrent: false,
  }));
  if (narrower.every(({ count }) => count === total)) return [];
  return [
    { label: i18n.t('All'), href: paths.projects, count: total, isCurrent: false },
    ...narrower,
  ];
});

const filtersOf = remembered((context: SiteContext, current: Path): ProjectFilter[] =>
  allFilters(context).map((filter) =>
    filter.href === current ? { ...filter, isCurrent: true } : filter,
  ),
);

/** Search engines are left to find each project once, in the whole list. */
function narrowed(context: SiteContext, page: ListPage, category: Category): FixedPage {
  const { i18n, company } = context;
  const { label, name, listPath } = category;
  const projects = listingOf(context, category.subject)?.projects ?? [];
  const title = i18n.t('Projects: {subject}', { subject: label });
  const [imageUrl, imageAlt] = projects.map(leadPhoto).find(([url]) => url) ?? [];
  return {
    ...pageFrame(context, {
      path: listPath,
      name: title,
      description: i18n.t('Finished jobs by {company}: {subject}.', {
        company: company.name,
        subject: label,
      }),
      imageUrl,
      imageAlt,
      trail: [page.link, { label, href: listPath }],
      subject: name,
      subjectPath: category.path,
      isHidden: true,
    }),
    hero: {
      headline: title,
      subheadline: undefined,
      description: undefined,
      picture: undefined,
      button: undefined,
    },
    faq: [],
  };
}

function laterPage(context: SiteContext, first: FixedPage, path: Path, number: number): FixedPage {
  const { i18n } = context;
  const { title, description } = first.head;
  const head = {
    ...first.head,
    title: i18n.t('Page {number}: {title}', { number, title }),
    description: i18n.t('Page {number}. {description}', { number, description }),
    canonical: context.urlOf(path),
  };
  return { ...first, path, head, hero: { ...first.hero, picture: undefined } };
}

/** One page of a list. */
interface Leaf {
  category: Category | undefined;
  shown: Project[];
  number: number;
  total: number;
}

const listRoute = remembered(
  (context: SiteContext, { category, shown, number, total }: Leaf): Route<ProjectsPage> => {
    const page = projectListPage(context);
    const start = category?.listPath ?? paths.projects;
    const pathOf = (other: number): Path => (other === 1 ? start : `${start}/page/${other}`);
    const isBlank = shown.length === 0 && !ownTitle(context) && !page.text('body');
    const path = pathOf(number);
    const sources = shown.flatMap((project) => project.sources);
    return {
      path,
      listing: category || isBlank ? undefined : page.listing(sources, path),
      formerPaths: category ? [] : [`${start}/page/${number}`],
      build() {
        const first = category ? narrowed(context, page, category) : page.common();
        const frame = number === 1 ? first : laterPage(context, first, path, number);
        const cards = shown.map((project) => projectCard(context, project, category));
        return {
          ...withData(frame, () => productListData(context, cards)),
          kind: 'projects',
          head: { ...frame.head, isIndexed: frame.head.isIndexed && !isBlank },
          body: path === paths.projects ? page.html('body') : undefined,
          filters: filtersOf(context, start),
          cards,
          empty: isBlank ? context.i18n.t('There are no projects to show yet.') : undefined,
          paging: {
            number,
            total,
            newer: number > 1 ? pathOf(number - 1) : undefined,
            older: number < total ? pathOf(number + 1) : undefined,
          },
          closing: page.closing(),
        };
      },
    };
  },
  ({ category, number }) => `${category?.path} ${number}`,
);

/** The owner's redirect from `/projects` holds until there is something to show there. */
function isRedirected(context: SiteContext): boolean {
  const { portfolio, content } = context;
  return (
    portfolio.projects.length === 0 &&
    !content.pages.some(({ page_name }) => page_name === projectsCopy.name) &&
    content.redirects.some(({ from_path }) => addressKey(from_path) === paths.projects)
  );
}

export function projectListRoutes(context: SiteContext): Route<ProjectsPage>[] {
  if (isRedirected(context)) return [];
  const { projects, listings } = context.portfolio;
  return [{ category: undefined, projects }, ...listings.values()].flatMap((list) => {
    const leaves = list.projects.length > 0 ? chunk(list.projects, projectsPerPage) : [[]];
    return leaves.map((shown, index) =>
      listRoute(context, {
        category: list.category,
        shown,
        number: index + 1,
        total: leaves.length,
      }),
    );
  });
}
