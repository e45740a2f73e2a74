// The published projects, each joined to its photos and to the products and trades that it shows.
import { uniq } from 'es-toolkit';
import { byNewestProject, byPosition } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import type { Content } from '../../content/snapshot.ts';
import { english, type I18n } from '../../i18n/i18n.ts';
import { photoDescription } from '../../photos/gallery-alt.ts';
import { paths, productPrefix, projectPath, type Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import type { Catalogue } from '../catalogue/products.ts';
import { tradePages } from './copy/fixed-pages.ts';
import { wordsIn } from './copy/in-language.ts';
import type { Subject } from './subject.ts';

/** A product or a trade, with the projects that show it. */
export interface Category {
  subject: Subject;
  label: string;
  /** As an enquiry stores it: in English. */
  name: string;
  /** The product's or trade's own page. */
  path: Path;
  /** The list of its projects. A slug has no slash, so no project can have this address. */
  listPath: Path;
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
  /** Those that have a project: the trades, and then the products by name. */
  categories: Category[];
}

function keyOf(subject: Subject): string {
  return subject.kind === 'page' ? subject.name : subject.id;
}

export function portfolioOf(content: Content, catalogue: Catalogue, i18n: I18n): Portfolio {
  const products = catalogue.listed.map(({ id, name, recordedAs, path }): Category => ({
    subject: { kind: 'product', id },
    label: name,
    name: recordedAs,
    path,
    listPath: `${paths.projects}/product/${path.slice(productPrefix.length)}`,
    projects: [],
  }));
  const trades = tradePages.map(({ name, label, path }): Category => ({
    subject: { kind: 'page', name },
    label: wordsIn(i18n, label),
    name: wordsIn(english, label),
    path,
    listPath: `${paths.projects}/trade/${name}`,
    projects: [],
  }));
  const galleries = Map.groupBy(
    content.project_gallery.toSorted(byPosition()),
    (photo) => photo.project_id,
  );
  const links = Map.groupBy(content.project_subjects, (link) => link.project_id);

  const projects = content.projects.toSorted(byNewestProject).map((row): Project => {
    const shown = new Set(links.get(row.id)?.map((link) => link.product_id ?? link.trade));
    return {
      row,
      title: row.title.trim(),
      path: projectPath(row.slug),
      gallery: galleries.get(row.id) ?? [],
      categories: [...products, ...trades].filter(({ subject }) => shown.has(keyOf(subject))),
      sources: ['projects', 'project_gallery', 'project_subjects'].map(
        (table) => `${table}/${row.id}`,
      ),
    };
  });
  for (const project of projects)
    for (const category of project.categories) category.projects.push(project);
  return {
    projects,
    categories: [...trades, ...products].filter((category) => category.projects.length > 0),
  };
}

export function categoryOf({ categories }: Portfolio, subject: Subject): Category | undefined {
  return categories.find((category) => keyOf(category.subject) === keyOf(subject));
}

/** Those that show the same things come first. */
export function projectsLike({ projects }: Portfolio, project: Project): Project[] {
  const place = projects.indexOf(project);
  const following = [...projects.slice(place + 1), ...projects.slice(0, place)];
  const isAlike = (other: Project): boolean =>
    other.categories.some((category) => project.categories.includes(category));
  return uniq([...following.filter(isAlike), ...following]);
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
