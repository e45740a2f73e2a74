import type { Link } from '@joinery/shared/html/safe-href';
import type { ReactNode } from 'react';

/** `path` is the page being shown, whose own link is marked. */
export function LinkItem({ link, path }: { link: Link; path?: string }): ReactNode {
  return (
    <li>
      <a href={link.href} aria-current={link.href === path ? 'page' : undefined}>
        <bdi>{link.label}</bdi>
      </a>
    </li>
  );
}

export function LinkItems({ links, path }: { links: Link[]; path?: string }): ReactNode {
  return links.map((link) => <LinkItem key={link.href} link={link} path={path} />);
}
