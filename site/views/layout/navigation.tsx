import type { Link } from '@joinery/shared/html/safe-href';
import type { I18n } from '@joinery/shared/i18n/i18n';
import { paths } from '@joinery/shared/routes/paths';
import type { ReactNode } from 'react';

export interface LinkGroup {
  label: string;
  links: Link[];
}

export function mainNavigation(i18n: I18n): (Link | LinkGroup)[] {
  return [
    { label: i18n.t('Home'), href: paths.home },
    { label: i18n.t('Product Designs'), href: paths.products },
    { label: i18n.t('Fire-Rated Doors'), href: paths.fireDoors },
    {
      label: i18n.t('Pallets and Packaging'),
      links: [
        { label: i18n.t('Wooden Pallets'), href: paths.pallets },
        { label: i18n.t('Custom Packaging'), href: paths.packaging },
      ],
    },
    { label: i18n.t('Fit Outs'), href: paths.fitOuts },
    { label: i18n.t('About'), href: paths.about },
    { label: i18n.t('Contact'), href: paths.contact },
  ];
}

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
