// The published projects, each joined to its photos and to the products and trades that it shows.
import { partition, uniq } from 'es-toolkit';
import { byNewestProject, byPosition } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import { english } from '../../i18n/i18n.ts';
import { photoDescription } from '../../photos/gallery-alt.ts';
import { paths, productPrefix, projectPath, type Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { remembered, steady } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { tradePages } from './copy/fixed-pages.ts';
import { wordsIn } from './copy/in-language.ts';
import { keyOf, type Subject } from './subject.ts';

/** A product or a trade that a project may show. */
export interface Category {
  subject: Subject;
  label: string;
  /** As an enquiry stores it: in English. */
  name: string;
  /** The product's or trade's own page. */
  path: Path;
  /** The list of its projects. A slug has no slash, so no project can have this address. */
  listPath: Path;
}

/** The projects that show one product or trade. */
interface Listing {
  category: Category;
  projects: Project[];
}

export interface Project {
  row: Row<'projects'>;
  title: string;
  path: Path;
  gallery: Row<'project_gallery'>[];
  /** Its products by name, and then its trades. */
  categories: Category[];
  /** The rows it is made of, by `dateKey`. */
  sources: string[];
}

export interface Portfolio {
  /** Newest first. */
  projects: Project[];
  /** By `keyOf` their subject: the trades, and then the products by name. None is empty. */
  listings: Map<string, Listing>;
}

/** The products by name, and then the trades. */
const categoriesIn = remembered(({ catalogue, i18n }: SiteContext): Category[] => [
  ...catalogue.listed.map(({ id, name, recordedAs, path }): Category => ({
    subject: { kind: 'product', id },
    label: name,
    name: recordedAs,
    path,
    listPath: `${paths.projects}/product/${path.slice(productPrefix.length)}`,
  })),
  ...tradePages.map(({ name, label, path }): Category => ({
    subject: { kind: 'page', name },
    label: wordsIn(i18n, label),
    name: wordsIn(english, label),
    path,
    listPath: `${paths.projects}/trade/${name}`,
  })),
]);

export const portfolioOf = remembered((context: SiteContext): Portfolio => {
  const { content } = context;
  const galleries = Map.groupBy(content.project_gallery, (photo) => photo.project_id);
  const links = Map.groupBy(content.project_subjects, (link) => link.product_id ?? link.trade);
  const categories = categoriesIn(context);
  const shown = Map.groupBy(
    categories.flatMap((category) => {
      const ids = new Set(links.get(keyOf(category.subject))?.map((link) => link.project_id));
      return [...ids].map((id) => ({ id, category }));
    }),
    ({ id }) => id,
  );
  const projects = content.projects.toSorted(byNewestProject).map((row): Project =>
    steady(context, `projects/${row.id}`, {
      row,
      title: row.title.trim(),
      path: projectPath(row.slug),
      gallery: galleries.get(row.id)?.toSorted(byPosition()) ?? [],
      categories: shown.get(row.id)?.map(({ category }) => category) ?? [],
      sources: ['projects', 'project_gallery', 'project_subjects'].map(
        (table) => `${table}/${row.id}`,
      ),
    }),
  );
  const [trades, products] = partition(categories, ({ subject }) => subject.kind === 'page');
  const listings = new Map<string, Listing>(
    [...trades, ...products].map((category) => [
      keyOf(category.subject),
      { category, projects: [] },
    ]),
  );
  for (const project of projects)
    for (const { subject } of project.categories)
      listings.get(keyOf(subject))?.projects.push(project);
  return {
    projects,
    listings: new Map([...listings].filter(([, one]) => one.projects.length > 0)),
  };
});

export const listingOf = remembered(
  ({ portfolio }: SiteContext, subject: Subject) => portfolio.listings.get(keyOf(subject)),
  keyOf,
);

function hasPhoto(project: Project): boolean {
  return leadPhoto(project)[0] !== undefined;
}

/** The next few after a project. Those with a photo come first, and then those that show the same things. */
export function projectsLike(
  { projects, listings }: Portfolio,
  path: Path,
  count: number,
): Project[] {
  const place = projects.findIndex((project) => project.path === path);
  const alike = new Set(
    projects[place]?.categories.flatMap(
      ({ subject }) => listings.get(keyOf(subject))?.projects ?? [],
    ),
  );
  const following = [...projects.slice(place + 1), ...projects.slice(0, place)];
  return withPhotosFirst(partition(following, (other) => alike.has(other)).flat(), count);
}

export function withPhotosFirst(projects: Project[], count: number): Project[] {
  const withPhoto: Project[] = [];
  for (const project of projects) if (hasPhoto(project) && withPhoto.push(project) === count) break;
  return uniq([...withPhoto, ...projects.slice(0, count)]).slice(0, count);
}

/** Its first photo, or else the finished half of its before and after, or else the other half. */
export function leadPhoto({ row, title, gallery }: Project): [string | undefined, string] {
  const [url, alt] =
    [
      ...gallery.map((photo) => [photo.image_url, photoDescription(photo)]),
      [row.after_image_url, row.after_alt_text],
      [row.before_image_url, row.before_alt_text],
    ].find(([stored]) => firstText(stored)) ?? [];
  return [firstText(url), firstText(alt) ?? title];
}
