// A preview runs no script, so the menu that is being edited is opened in its markup.
import { footerMenus, menuNames, type MenuName } from '@joinery/shared/site/menus/defaults';
import type { Navigation, NavigationItem } from '@joinery/shared/site/menus/navigation';
import type { Previewed } from './page-of.ts';

/** The list that the previewed row is in, if it is a menu item. */
export function previewedMenu({ table, operations: [own] }: Previewed): MenuName | undefined {
  const menu = table === 'menu_items' && { ...own?.base, ...own?.values }['menu'];
  return menuNames.find((name) => name === menu);
}

function placeOf(menu: MenuName, items: NavigationItem[]): number {
  return items.filter((item) => 'links' in item).findIndex((group) => group.menu === menu);
}

export function withMenuOpen(
  html: string,
  navigation: Navigation,
  menu: MenuName,
  isPhone: boolean,
): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const drawer = page.querySelector<HTMLDialogElement>('#drawer');
  if (footerMenus.includes(menu))
    page.body.replaceChildren(page.querySelector('.site-footer') ?? '');
  else if (drawer && (isPhone || page.querySelector('.behind-button'))) {
    drawer.open = true;
    drawer.querySelectorAll('details')[placeOf(menu, navigation.drawer)]?.setAttribute('open', '');
    Object.assign(drawer.style, { position: 'fixed', insetBlock: 0, zIndex: 3, overflow: 'auto' });
  } else {
    const place = placeOf(menu, navigation.header);
    page.querySelectorAll('.dropdown button')[place]?.setAttribute('aria-expanded', 'true');
  }
  return page.documentElement.outerHTML;
}
