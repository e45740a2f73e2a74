// Products and maintenance services are the same thing to a page: a category, details, a gallery.
import { byIdentity } from '../../content/by-identity.ts';
import type { TableName } from '../../content/content-types.ts';
import { linksTo } from '../../content/links.ts';
import { byPosition } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import { photoDescription } from '../../photos/gallery-alt.ts';
import type { Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';

type Category = Omit<
  Row<'maintenance_categories'>,
  'service_name' | 'is_noindex' | `${string}_ar${string}`
> & {
  materials?: string | null;
};
type Details = Row<'maintenance_category_details'>;
type GalleryRow = Row<'maintenance_gallery'>;

export interface CatalogueEntry {
  id: string;
  path: Path;
  name: string;
  /** Its English name, which an enquiry stores. */
  recordedAs: string;
  /** The product's or service's own name, where it has one besides its category's. */
  itemName: string | undefined;
  imageUrl: string | undefined;
  imageAlt: string;
  description: string | undefined;
  seoTitle: string | undefined;
  seoDescription: string | undefined;
  seoKeywords: string | undefined;
  materials: string | undefined;
  leadTime: string | undefined;
  priceFromFils: number | undefined;
  gallery: GalleryRow[];
  /** The rows it is made of, by `dateKey`. */
  sources: string[];
}

/** Pairs each English row, in the order given, with the same row as it is shown. */
export function withShown<Stored extends { id: string }>(
  english: Stored[],
  shown: Stored[],
): [english: Stored, shown: Stored][] {
  const byId = new Map(shown.map((row) => [row.id, row]));
  return english.map((row) => [row, byId.get(row.id) ?? row]);
}

export const galleriesByCategory = byIdentity((rows: GalleryRow[]): Map<string, GalleryRow[]> => {
  const galleries = Map.groupBy(rows, (row) => row.category_id);
  for (const gallery of galleries.values()) gallery.sort(byPosition());
  return galleries;
});

/** Details win over the category wherever they have a value. */
export function mergeEntry(
  category: Category,
  details: Details | undefined,
  gallery: GalleryRow[] = [],
): Omit<CatalogueEntry, 'path' | 'itemName' | 'sources'> {
  const name = category.category_name.trim();
  return {
    id: category.id,
    name,
    recordedAs: name,
    imageUrl: firstText(category.category_image_url),
    imageAlt: firstText(category.alt_text) ?? name,
    description: firstText(details?.description),
    seoTitle: firstText(details?.seo_title, category.seo_title),
    seoDescription: firstText(details?.seo_description, category.seo_description),
    seoKeywords: firstText(details?.seo_keywords, category.seo_keywords),
    materials: firstText(category.materials),
    leadTime: firstText(category.lead_time),
    priceFromFils: category.price_from_fils ?? undefined,
    gallery,
  };
}

/** An entry without a picture of its own is shown with the first of its gallery. */
export function leadPicture({
  imageUrl,
  imageAlt,
  gallery,
}: CatalogueEntry): [string | undefined, string] {
  const [first] = gallery;
  if (imageUrl !== undefined || !first) return [imageUrl, imageAlt];
  return [firstText(first.image_url), photoDescription(first) ?? imageAlt];
}

/** The keys of a row's change date, and of the dates of the rows that are part of it. */
export function sourcesOf(table: TableName, id: string): string[] {
  return [table, ...linksTo(table).map(({ from }) => from)].map((source) => `${source}/${id}`);
}
