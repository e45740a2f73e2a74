import type { Link } from '../../html/safe-href.ts';
import { plainText, type SafeHtml } from '../../html/safe-html.ts';
import type { Picture } from '../../photos/picture.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import { automaticDescriptionLimit } from '../seo/automatic-text.ts';
import { searchText, type Head } from '../seo/head.ts';
import { about, organisation, type Thing } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import type { Item } from './edited-page.ts';
import { galleryOf, type GalleryItem } from './gallery.ts';
import { pageFrame, withData, type PageFrame, type Route } from './page.ts';
import { cardsBeside, type ProjectShelf } from './project-cards.ts';
import { projectListPage, projectListRoutes, type ProjectsPage } from './project-lists.ts';
import { leadPhoto, type Project } from './project-portfolio.ts';
import { reviewsFor, reviewSources, type Review } from './reviews.ts';

export type { ProjectsPage };

export interface ProjectPage extends PageFrame {
  kind: 'project';
  title: string;
  picture: Picture | undefined;
  story: SafeHtml | undefined;
  /** Those of its place, year and timbers that it has. */
  facts: Item[];
  /** The pages of the products and trades that it shows. */
  shows: Link[];
  before: Picture | undefined;
  after: Picture | undefined;
  gallery: GalleryItem[];
  reviews: Review[];
  others: ProjectShelf | undefined;
}

function factsOf({ i18n }: SiteContext, { row }: Project): Item[] {
  return [
    { title: i18n.t('Place'), text: firstText(row.place) },
    { title: i18n.t('Year'), text: row.year?.toString() },
    { title: i18n.t('Timbers'), text: firstText(row.timbers) },
  ].filter(({ text }) => text !== undefined);
}

function projectData(context: SiteContext, head: Head, project: Project): Thing {
  const { place, year, timbers } = project.row;
  const name = firstText(place);
  return {
    '@type': 'CreativeWork',
    name: project.title,
    ...about(head),
    creator: organisation(context),
    dateCreated: year?.toString(),
    locationCreated: name && { '@type': 'Place', name },
    material: firstText(timbers),
    about: project.categories.map(({ label, path }) => ({
      '@type': 'Thing',
      name: label,
      url: context.urlOf(path),
    })),
  };
}

/** A lone photo is the cover, and is shown again only for the sake of its caption. */
function photosOf(context: SiteContext, { title, gallery }: Project): GalleryItem[] {
  const isOnlyCover = gallery.length === 1 && !firstText(gallery[0]?.caption);
  return isOnlyCover ? [] : galleryOf(context, gallery, title);
}

function comparisonOf(
  context: SiteContext,
  project: Project,
): Pick<ProjectPage, 'before' | 'after'> {
  const { i18n } = context;
  const { row, title } = project;
  const before = context.picture(
    row.before_image_url,
    firstText(row.before_alt_text) ?? i18n.t('Before: {title}', { title }),
  );
  const after = context.picture(
    row.after_image_url,
    firstText(row.after_alt_text) ?? i18n.t('After: {title}', { title }),
  );
  // An "after" that is the project's only picture is already its cover.
  return { before, after: before || project.gallery.length > 0 ? after : undefined };
}

function projectPage(context: SiteContext, project: Project, list: Link): ProjectPage {
  const { i18n, company } = context;
  const { row, title, path, categories } = project;
  const [imageUrl, imageAlt] = leadPhoto(project);
  const words =
    plainText(firstText(row.story)) ||
    i18n.t('{title}: a finished job by {company}. Ask for something like it.', {
      title,
      company: company.name,
    });
  const frame = pageFrame(context, {
    path,
    name: title,
    seoTitle: firstText(row.seo_title),
    description: searchText(
      context,
      firstText(row.seo_description),
      shorten(words, automaticDescriptionLimit(path)),
    ),
    keywords: firstText(row.seo_keywords),
    imageUrl,
    imageAlt,
    type: 'article',
    trail: [list, { label: title, href: path }],
    subject: categories[0]?.name,
    subjectPath: categories[0]?.path,
    about: title,
    greeting: i18n.t('Hello, I would like something like this: {title}', { title }),
  });
  const cards = cardsBeside(context, path);
  const more = { label: i18n.t('All Projects'), href: list.href };
  return {
    ...withData(frame, (head) => [projectData(context, head, project)]),
    ...comparisonOf(context, project),
    kind: 'project',
    title,
    picture: context.picture(imageUrl, imageAlt),
    story: context.html(firstText(row.story)),
    facts: factsOf(context, project),
    shows: categories.map(({ label, path: href }) => ({ label, href })),
    gallery: photosOf(context, project),
    reviews: reviewsFor(context, { kind: 'project', id: row.id }),
    others: cards.length > 0 ? { title: i18n.t('More Projects'), cards, more } : undefined,
  };
}

const projectRoute = remembered(
  (context: SiteContext, project: Project, link: Link): Route<ProjectPage> => {
    const reviews = reviewSources(context, { kind: 'project', id: project.row.id });
    const changedAt = context.changedAt([...project.sources, ...reviews]);
    return {
      path: project.path,
      listing: { frequency: 'monthly', priority: 0.7, changedAt },
      build: () => projectPage(context, project, link),
    };
  },
  ({ path }) => path,
);

export function projectRoutes(context: SiteContext): Route<ProjectsPage | ProjectPage>[] {
  const { link } = projectListPage(context);
  const pages = context.portfolio.projects.map((project) => projectRoute(context, project, link));
  return [...projectListRoutes(context), ...pages];
}
