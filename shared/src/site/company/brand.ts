// How the site looks like this company's: its logo, icon and colour.
import type { Picture, SiteIcon } from '../../photos/picture.ts';
import { firstText } from '../../text/stored-text.ts';
import type { SiteContext } from '../pages/context.ts';
import { accentOf, type Accent } from './accent.ts';

export interface Brand {
  logo: Picture | undefined;
  /** The logo stands alone, and its alt text is the name. Never true without a logo to show. */
  isNameHidden: boolean;
  icon: SiteIcon | undefined;
  accent: Accent | undefined;
}

export function brandOf({ content, company, picture, pictures }: SiteContext): Brand {
  const [settings] = content.site_settings;
  const standsAlone = settings?.is_name_hidden === true;
  const logo = picture(settings?.logo_url, standsAlone ? company.name : '');
  const iconUrl = firstText(settings?.icon_url);
  return {
    logo,
    isNameHidden: standsAlone && logo !== undefined,
    icon: iconUrl === undefined ? undefined : pictures.icon?.(iconUrl),
    accent: accentOf(settings?.accent_colour),
  };
}
