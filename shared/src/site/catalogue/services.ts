import { byCategoryName } from '../../content/order.ts';
import type { Fields } from '../../content/rows.ts';
import type { Content } from '../../content/snapshot.ts';
import { openingWords } from '../../html/safe-html.ts';
import { paths } from '../../routes/paths.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import {
  galleriesByCategory,
  leadPicture,
  mergeEntry,
  sourcesOf,
  withShown,
  type CatalogueEntry,
} from './entry.ts';

type ServiceTables = Pick<
  Content,
  'maintenance_categories' | 'maintenance_category_details' | 'maintenance_gallery'
>;

const summaryLimit = 140;

export function servicesOf(content: ServiceTables, englishContent = content): CatalogueEntry[] {
  const galleries = galleriesByCategory(content.maintenance_gallery);
  const ordered = englishContent.maintenance_categories.toSorted(byCategoryName);
  return withShown(ordered, content.maintenance_categories).map(([english, category]) => {
    const details = content.maintenance_category_details.find(
      (row) => row.category_id === category.id,
    );
    return {
      ...mergeEntry(category, details, galleries.get(category.id)),
      recordedAs: english.category_name.trim(),
      path: `${paths.maintenance}/${category.category_slug ?? category.id}`,
      itemName: firstText(category.service_name),
      sources: sourcesOf('maintenance_categories', category.id),
    };
  });
}

/** Each service with the values that a card on the home page `follows`. */
export function serviceSubjects(content: ServiceTables): (Fields & { id: string })[] {
  return servicesOf(content).map((service) => {
    const [picture, alt] = leadPicture(service);
    const words = service.seoDescription ?? openingWords(service.description ?? '');
    return {
      id: service.id,
      category_name: service.name,
      summary: shorten(words, summaryLimit),
      path: service.path,
      category_image_url: picture,
      alt_text: alt,
    };
  });
}
