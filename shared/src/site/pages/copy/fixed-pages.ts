import { adminPath } from '../../../routes/admin-paths.ts';
import { isReservedPath } from '../../../routes/reserved-paths.ts';
import { slugPattern } from '../../../text/slug.ts';
import { aboutCopy } from './about.ts';
import { contactCopy } from './contact.ts';
import { definePage, html, type PageDefinition } from './definition.ts';
import { fireDoorsCopy } from './fire-doors.ts';
import { fitOutsCopy } from './fit-outs.ts';
import { homeCopy } from './home.ts';
import { privacyCopy, termsCopy } from './legal.ts';
import { blogCopy, maintenanceCopy, productsCopy } from './listings.ts';
import { packagingCopy } from './packaging.ts';
import { palletsCopy } from './pallets.ts';

export const tradePages = [fireDoorsCopy, fitOutsCopy, palletsCopy, packagingCopy];

export const fixedPages: PageDefinition[] = [
  homeCopy,
  productsCopy,
  ...tradePages,
  maintenanceCopy,
  aboutCopy,
  contactCopy,
  blogCopy,
  privacyCopy,
  termsCopy,
];

/** A page that the owner added: a hero and a text. Undefined if the name cannot be its address. */
export function addedPage(name: string): PageDefinition<'body'> | undefined {
  const isTaken =
    isReservedPath(`/${name}`) ||
    ['product', 'fire-rated-doors'].includes(name) ||
    `/${name}`.startsWith(adminPath) ||
    fixedPages.some((page) => page.name === name);
  if (isTaken || !slugPattern.test(name)) return undefined;
  const label = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  return definePage({
    path: `/${name}`,
    label,
    sitemap: { frequency: 'monthly', priority: 0.5 },
    hero: { headline: label },
    seo: { title: label, description: label },
    pieces: { body: html('Text', '') },
  });
}

export function pageNamed(name: string): PageDefinition | undefined {
  return fixedPages.find((page) => page.name === name) ?? addedPage(name);
}
