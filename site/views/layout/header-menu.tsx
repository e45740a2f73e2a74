import type { LinkGroup, NavigationItem } from '@joinery/shared/site/menus/navigation';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon } from '../parts/icon.tsx';
import { menuFit } from './menu-fit.ts';
import { LinkItem, LinkItems } from './navigation.tsx';

function Dropdown({ group, id, path }: { group: LinkGroup; id: string; path: string }): ReactNode {
  return (
    <li className="dropdown">
      <button type="button" aria-expanded="false" aria-controls={id}>
        {group.label}
        <Icon name="down" />
      </button>
      <ul id={id}>
        <LinkItems links={group.links} path={path} />
      </ul>
    </li>
  );
}

interface HeaderMenuProps {
  items: NavigationItem[];
  /** About how many pixels the logo and the name beside it take. */
  brandWidth: number;
  path: string;
}

export function HeaderMenu({ items, brandWidth, path }: HeaderMenuProps): ReactNode {
  const { i18n } = useLingui();
  if (items.length === 0) return null;
  const firstGroup = items.findIndex((item) => 'links' in item);
  return (
    <nav aria-label={i18n.t('Main')} className={menuFit(items, brandWidth)}>
      <ul>
        {items.map((item, index) =>
          'links' in item ? (
            <Dropdown
              key={item.menu}
              group={item}
              id={index === firstGroup ? 'dropdown-links' : `dropdown-links-${index}`}
              path={path}
            />
          ) : (
            <LinkItem key={item.href} link={item} path={path} />
          ),
        )}
      </ul>
    </nav>
  );
}
