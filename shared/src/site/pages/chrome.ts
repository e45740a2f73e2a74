// The notice bar, header, drawer and footer, which are the same on every page.
import { sortBy } from 'es-toolkit';
import { periodOf, phaseOf } from '../../content/timing.ts';
import type { Href } from '../../html/safe-href.ts';
import type { I18n, Language } from '../../i18n/i18n.ts';
import { lines } from '../../text/stored-text.ts';
import { brandOf, type Brand } from '../company/brand.ts';
import type { Company } from '../company/company.ts';
import type { Menus } from '../menus/entries.ts';
import { navigationOf, type Navigation } from '../menus/navigation.ts';
import type { SiteContext } from './context.ts';

interface BarNotice {
  id: string;
  /** Each has its own direction, as a notice is often given in English and then in Arabic. */
  lines: string[];
  href: Href | undefined;
}

export interface Chrome {
  /** The language of the views' fixed text. */
  i18n: I18n;
  language: Language;
  company: Company;
  brand: Brand;
  navigation: Navigation;
  notices: BarNotice[];
}

/** Those that are between their times, the latest to begin first. */
function noticesOf({ content, now, href }: SiteContext): BarNotice[] {
  if (now === undefined) return [];
  const showing = content.notices.filter((row) => {
    const period = periodOf(row);
    return period && phaseOf(period, Date.parse(now)) === 'showing';
  });
  const newestFirst = sortBy(showing, [
    (row) => -Date.parse(row.starts_at ?? row.created_at),
    'id',
  ]);
  return newestFirst.map(({ id, text, link }) => ({ id, lines: lines(text), href: href(link) }));
}

export function chromeOf(context: SiteContext, menus: Menus): Chrome {
  const { i18n, language, company } = context;
  return {
    i18n,
    language,
    company,
    brand: brandOf(context),
    navigation: navigationOf(menus),
    notices: noticesOf(context),
  };
}
