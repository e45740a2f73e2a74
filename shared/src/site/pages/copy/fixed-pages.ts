import { english, i18n } from '../../../i18n/i18n.ts';
import { movedQuotationPage, paths } from '../../../routes/paths.ts';
import { isReservedPath } from '../../../routes/reserved-paths.ts';
import { slugPattern } from '../../../text/slug.ts';
import { firstText } from '../../../text/stored-text.ts';
import type { Facts } from '../../company/facts.ts';
import { aboutCopy } from './about.ts';
import { contactCopy } from './contact.ts';
import { definePage, html, type PageDefinition, type WrittenPage } from './definition.ts';
import { fireDoorsCopy } from './fire-doors.ts';
import { fitOutsCopy } from './fit-outs.ts';
import { homeCopy } from './home.ts';
import { copyIn, wordsIn } from './in-language.ts';
import { privacyCopy, termsCopy } from './legal.ts';
import { blogCopy, maintenanceCopy, productsCopy, projectsCopy } from './listings.ts';
import { packagingCopy } from './packaging.ts';
import { palletsCopy } from './pallets.ts';

export const tradePages = [fireDoorsCopy, fitOutsCopy, palletsCopy, packagingCopy];

export const fixedPages: WrittenPage[] = [
  homeCopy,
  productsCopy,
  projectsCopy,
  ...tradePages,
  maintenanceCopy,
  aboutCopy,
  contactCopy,
  blogCopy,
  privacyCopy,
  termsCopy,
];

/**
 * A page that the owner added: a hero and a text. Undefined if the name cannot be its address. One
 * with no title is called after its address.
 */
export function addedPage(name: string, title?: string): WrittenPage<'body'> | undefined {
  const isTaken =
    isReservedPath(`/${name}`) ||
    ['product', 'fire-rated-doors'].includes(name) ||
    fixedPages.some((page) => page.name === name);
  if (isTaken || !slugPattern.test(name)) return undefined;
  const label = title ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  const page = definePage({
    path: `/${name}`,
    label,
    sitemap: { frequency: 'monthly', priority: 0.5 },
    hero: { headline: label },
    seo: { title: label, description: label },
    pieces: { body: html(i18n.t('Text')) },
  });
  return page.path === paths.quotation ? { ...page, path: movedQuotationPage } : page;
}

/**
 * An owner may have added a page at `/projects` before the site had a list there. Its name, hero
 * and text then head the list, in place of the default words.
 */
export function projectsPage(title?: string): typeof projectsCopy {
  if (title === undefined) return projectsCopy;
  const seo = { title, description: title };
  return { ...projectsCopy, label: title, hero: { headline: title }, seo };
}

function writtenPage(name: string, title?: string): WrittenPage | undefined {
  return name === projectsCopy.name
    ? projectsPage(title)
    : (fixedPages.find((page) => page.name === name) ?? addedPage(name, title));
}

/** Its words are English, since the editor stores them in the English columns. */
export function pageNamed(name: string, title?: string, facts?: Facts): PageDefinition | undefined {
  const written = writtenPage(name, title);
  return written && copyIn(english, written, facts);
}

/** What the site calls a page, in the admin's language. */
export function pageLabel(name: string, title?: string): string | undefined {
  const written = writtenPage(name, firstText(title));
  return written && wordsIn(i18n, written.label);
}
