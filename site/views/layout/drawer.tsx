import { paths } from '@joinery/shared/routes/paths';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon, IconButton } from '../parts/icon.tsx';
import { LinkItem, LinkItems, mainNavigation, type LinkGroup } from './navigation.tsx';

function Group({ group, path }: { group: LinkGroup; path: string }): ReactNode {
  return (
    <li>
      <details>
        <summary>
          {group.label}
          <Icon name="down" />
        </summary>
        <ul>
          <LinkItems links={group.links} path={path} />
        </ul>
      </details>
    </li>
  );
}

/** A popover, so that it opens without script; with script it opens as a modal dialog. */
export function Drawer({ chrome, path }: { chrome: Chrome; path: string }): ReactNode {
  const { i18n } = useLingui();
  const products = [
    { label: i18n.t('All Products'), href: paths.products },
    ...chrome.drawerProducts,
  ];
  const items = mainNavigation(i18n)
    .map((item) =>
      'href' in item && item.href === paths.products
        ? { label: item.label, links: products }
        : item,
    )
    .toSpliced(-2, 0, { label: i18n.t('Building Maintenance'), href: paths.maintenance });

  return (
    <dialog id="drawer" className="drawer" popover="auto" aria-label={i18n.t('Menu')}>
      <div>
        <IconButton icon="close" popoverTarget="drawer" label={i18n.t('Close menu')} />
        <nav aria-label={i18n.t('Menu')}>
          <ul>
            {items.map((item) =>
              'links' in item ? (
                <Group key={item.label} group={item} path={path} />
              ) : (
                <LinkItem key={item.label} link={item} path={path} />
              ),
            )}
          </ul>
        </nav>
      </div>
    </dialog>
  );
}
