// `/projects`, and the same list narrowed to each product and trade. Every view of it is a page.
import { chunk } from 'es-toolkit';
import type { Href, Link } from '../../html/safe-href.ts';
import type { SafeHtml } from '../../html/safe-html.ts';
import { addressKey } from '../../routes/address.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { productListData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { projectsPage } from './copy/fixed-pages.ts';
import { projectsCopy } from './copy/listings.ts';
import { editedPage, type EditedPage, type FixedPage } from './edited-page.ts';
import { pageFrame, withData, type Closing, type Route } from './page.ts';
import { projectCard, type ProjectCard } from './project-cards.ts';
import { leadPhoto, type Category, type Project } from './project-portfolio.ts';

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

function ownTitle({ content }: SiteContext): string | undefined {
  return firstText(content.pages.find(({ page_name }) => page_name === projectsCopy.name)?.title);
}

export function projectListPage(context: SiteContext): ListPage {
  return editedPage(context, projectsPage(ownTitle(context)));
}

function filtersOf({ portfolio, i18n }: SiteContext, current?: Category): ProjectFilter[] {
  const { projects, categories } = portfolio;
  if (categories.every((category) => category.projects.length === projects.length)) return [];
  return [
    { label: i18n.t('All'), href: paths.projects, count: projects.length, isCurrent: !current },
    ...categories.map((category) => ({
      label: category.label,
      href: category.listPath,
      count: category.projects.length,
      isCurrent: category === current,
    })),
  ];
}

/** Search engines are left to find each project once, in the whole list. */
function narrowed(context: SiteContext, page: ListPage, category: Category): FixedPage {
  const { i18n, company } = context;
  const { label, name, listPath, projects } = category;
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

function listRoutes(
  context: SiteContext,
  page: ListPage,
  category?: Category,
): Route<ProjectsPage>[] {
  const { projects } = category ?? context.portfolio;
  const start = category?.listPath ?? paths.projects;
  const pathOf = (number: number): Path => (number === 1 ? start : `${start}/page/${number}`);
  const pages: Project[][] = projects.length > 0 ? chunk(projects, projectsPerPage) : [[]];
  const isBlank = projects.length === 0 && !ownTitle(context) && !page.text('body');

  return pages.map((shown, index) => {
    const number = index + 1;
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
          filters: filtersOf(context, category),
          cards,
          empty: isBlank ? context.i18n.t('There are no projects to show yet.') : undefined,
          paging: {
            number,
            total: pages.length,
            newer: number > 1 ? pathOf(number - 1) : undefined,
            older: number < pages.length ? pathOf(number + 1) : undefined,
          },
          closing: page.closing(),
        };
      },
    };
  });
}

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
  const page = projectListPage(context);
  return [undefined, ...context.portfolio.categories].flatMap((category) =>
    listRoutes(context, page, category),
  );
}
