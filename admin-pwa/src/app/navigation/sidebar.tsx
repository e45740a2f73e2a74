import { i18n } from '@joinery/shared/i18n/i18n';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from '../../ui/router.tsx';
import type { Section } from '../sections.ts';
import { addressOf, useNavigation } from './places.ts';
import classes from './sidebar.module.css';

function bringIntoView(link: HTMLAnchorElement | null): void {
  const sidebar = link?.closest('nav');
  if (!link || !sidebar) return;
  // Not `scrollIntoView`, after which Chromium's first Tab would pass over the skip link.
  const { offsetTop: top, offsetHeight: height } = link;
  const isShown =
    top >= sidebar.scrollTop && top + height <= sidebar.scrollTop + sidebar.clientHeight;
  if (!isShown) sidebar.scrollTop = top - sidebar.clientHeight / 2;
}

function SectionLink(props: { section: Section; path: string; Icon?: Icon }): ReactNode {
  const { section, path, Icon } = props;
  const isCurrent = section.path === path;
  return (
    <Link
      to={addressOf(section)}
      className={Icon && classes.main}
      aria-current={isCurrent ? 'page' : undefined}
      onPointerDown={() => void section.Screen.preload()}
      ref={isCurrent ? bringIntoView : undefined}
    >
      {Icon && <Icon aria-hidden size={22} stroke={1.75} />}
      <span>{section.title}</span>
      {section.Badge && <section.Badge />}
    </Link>
  );
}

/** A link to each of the role's sections. A group that is only a section of the same name is a single link. */
export function Sidebar({ path }: { path: string }): ReactNode {
  const { sidebarPlaces } = useNavigation();
  return (
    <nav className={classes.sidebar} aria-label={i18n.t('Sections')}>
      {sidebarPlaces.map(({ name, title, Icon, sections }) =>
        sections.length === 1 && sections[0]?.path === name ? (
          <SectionLink key={name} section={sections[0]} path={path} Icon={Icon} />
        ) : (
          <div key={name}>
            <p className={classes.heading} id={`group-${name}`}>
              <Icon aria-hidden size={22} stroke={1.75} />
              {title}
            </p>
            <ul aria-labelledby={`group-${name}`}>
              {sections.map((section) => (
                <li key={section.path}>
                  <SectionLink section={section} path={path} />
                </li>
              ))}
            </ul>
          </div>
        ),
      )}
    </nav>
  );
}
