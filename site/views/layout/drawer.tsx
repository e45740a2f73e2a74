import type { LinkGroup } from '@joinery/shared/site/menus/navigation';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon, IconButton } from '../parts/icon.tsx';
import { LinkItem, LinkItems } from './navigation.tsx';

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
  const items = chrome.navigation.drawer;
  if (items.length === 0) return null;
  return (
    <dialog id="drawer" className="drawer" popover="auto" aria-label={i18n.t('Menu')}>
      <div>
        <IconButton icon="close" popoverTarget="drawer" label={i18n.t('Close menu')} />
        <nav aria-label={i18n.t('Menu')}>
          <ul>
            {items.map((item) =>
              'links' in item ? (
                <Group key={item.menu} group={item} path={path} />
              ) : (
                <LinkItem key={item.href} link={item} path={path} />
              ),
            )}
          </ul>
        </nav>
      </div>
    </dialog>
  );
}
