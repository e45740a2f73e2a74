// The header, drawer and footer, which are the same on every page.
import type { I18n } from '../../i18n/i18n.ts';
import { brandOf, type Brand } from '../company/brand.ts';
import type { Company } from '../company/company.ts';
import type { Menus } from '../menus/entries.ts';
import { navigationOf, type Navigation } from '../menus/navigation.ts';
import type { SiteContext } from './context.ts';

export interface Chrome {
  /** The language of the views' fixed text. */
  i18n: I18n;
  company: Company;
  brand: Brand;
  navigation: Navigation;
}

export function chromeOf(context: SiteContext, menus: Menus): Chrome {
  const { i18n, company } = context;
  return {
    i18n,
    company,
    brand: brandOf(context),
    navigation: navigationOf(menus),
  };
}
