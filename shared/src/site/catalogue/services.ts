import { byIdentity } from '../../content/by-identity.ts';
import { byCategoryName } from '../../content/order.ts';
import type { Fields, Row } from '../../content/rows.ts';
import type { Content } from '../../content/snapshot.ts';
import { openingWords } from '../../html/safe-html.ts';
import { paths } from '../../routes/paths.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import type { SiteContext } from '../pages/context.ts';
import { remembered, steady } from '../remembered.ts';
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

function detailsOf(content: ServiceTables): Map<string, Row<'maintenance_category_details'>> {
  return new Map(content.maintenance_category_details.map((row) => [row.category_id, row]));
}

function servicesOf(content: ServiceTables, englishContent = content): CatalogueEntry[] {
  const galleries = galleriesByCategory(content.maintenance_gallery);
  const ordered = englishContent.maintenance_categories.toSorted(byCategoryName);
  const details = detailsOf(content);
  return withShown(ordered, content.maintenance_categories).map(([english, category]) => {
    return {
      ...mergeEntry(category, details.get(category.id), galleries.get(category.id)),
      recordedAs: english.category_name.trim(),
      path: `${paths.maintenance}/${category.category_slug ?? category.id}`,
      itemName: firstText(category.service_name),
      sources: sourcesOf('maintenance_categories', category.id),
    };
  });
}

export const servicesIn = remembered((context: SiteContext): CatalogueEntry[] =>
  servicesOf(context.content, context.englishContent).map((service) =>
    steady(context, `services/${service.id}`, service),
  ),
);

const openingOf = byIdentity(({ description }: Row<'maintenance_category_details'>) =>
  openingWords(firstText(description) ?? ''),
);

/** Each service with the values that a card on the home page `follows`. */
export function serviceSubjects(content: ServiceTables): (Fields & { id: string })[] {
  const allDetails = detailsOf(content);
  return servicesOf(content).map((service) => {
    const details = allDetails.get(service.id);
    const [picture, alt] = leadPicture(service);
    const words = service.seoDescription ?? (details ? openingOf(details) : '');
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
