// What the owner calls each list.
import { i18n } from '@joinery/shared/i18n/i18n';
import type { MenuName } from '@joinery/shared/site/menus/defaults';
import type { MenuEntry, Menus } from '@joinery/shared/site/menus/entries';

/** The main menu's item from which a list drops down. */
function openerOf({ lists }: Menus, menu: MenuName): MenuEntry | undefined {
  return lists.header.find(({ original }) => original?.opens === menu);
}

export const placeNames = {
  both: i18n.t('Header and phone menu'),
  header: i18n.t('Header only'),
  drawer: i18n.t('Phone menu only'),
};

const titles: Partial<Record<MenuName, string>> = {
  header: placeNames.both,
  footer: i18n.t('Footer: Company'),
  popular: i18n.t('Footer: Popular Products'),
  legal: i18n.t('Footer: bottom line'),
};

export function listTitle(menus: Menus, menu: MenuName): string {
  return titles[menu] ?? i18n.t('Under “{name}”', { name: openerOf(menus, menu)?.label ?? '' });
}

const hints: Partial<Record<MenuName, string>> = {
  header: i18n.t(
    'The phone menu is the drawer behind the menu button. Edit an item to show it in only one of the two.',
  ),
  products: i18n.t('Always in the phone menu. It drops down in the header too once you add to it.'),
  pallets: i18n.t('A dropdown in the header and in the phone menu.'),
  services: i18n.t('It becomes a dropdown in the header and in the phone menu once you add to it.'),
  legal: i18n.t('These follow the links to your social media.'),
};

export function listHint(menus: Menus, menu: MenuName): string | undefined {
  const opener = openerOf(menus, menu);
  return opener?.isHidden
    ? i18n.t('Visitors do not see this list while “{name}” is hidden.', { name: opener.label })
    : hints[menu];
}
