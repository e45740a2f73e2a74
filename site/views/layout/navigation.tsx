import type { Link } from '@joinery/shared/html/safe-href';
import { paths } from '@joinery/shared/routes/paths';
import type { ReactNode } from 'react';

export interface LinkGroup {
  label: string;
  links: Link[];
}

export const mainNavigation: (Link | LinkGroup)[] = [
  { label: 'Home', href: paths.home },
  { label: 'Product Designs', href: paths.products },
  { label: 'Fire-Rated Doors', href: paths.fireDoors },
  {
    label: 'Pallets and Packaging',
    links: [
      { label: 'Wooden Pallets', href: paths.pallets },
      { label: 'Custom Packaging', href: paths.packaging },
    ],
  },
  { label: 'Fit Outs', href: paths.fitOuts },
  { label: 'About', href: paths.about },
  { label: 'Contact', href: paths.contact },
];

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
