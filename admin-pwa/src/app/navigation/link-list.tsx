import { useId, type ReactNode } from 'react';
import { Link } from '../../ui/router.tsx';
import type { Section } from '../sections.ts';
import classes from './phone.module.css';
import { addressOf, useNavigation, type Place } from './places.ts';

function ListedLink({ section }: { section: Section }): ReactNode {
  const id = useId();
  return (
    <li>
      <Link
        to={addressOf(section)}
        aria-describedby={id}
        onPointerDown={() => void section.Screen.preload()}
      >
        {section.title} {section.Badge && <section.Badge />}
      </Link>
      <p id={id}>{section.description}</p>
    </li>
  );
}

/** What Website and More open on a phone: the sidebar's groups, with a heading between them. */
export function LinkList({ place }: { place: Place }): ReactNode {
  const { sidebarPlaces } = useNavigation();
  return sidebarPlaces
    .filter(({ name, onPhoneUnder = name }) => onPhoneUnder === place.name)
    .map(({ name, title, sections }) => (
      <div key={name}>
        {name !== place.name && sections.length > 1 && <h3 className={classes.group}>{title}</h3>}
        <ul className={classes.list}>
          {sections.map((section) => (
            <ListedLink key={section.path} section={section} />
          ))}
        </ul>
      </div>
    ));
}
