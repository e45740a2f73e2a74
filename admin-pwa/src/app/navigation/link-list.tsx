import { useId, type ReactNode } from 'react';
import { Link } from '../../ui/router.tsx';
import type { Section } from '../sections.ts';
import classes from './phone.module.css';
import { addressOf } from './places.ts';

function ListedLink({ section }: { section: Section }): ReactNode {
  const id = useId();
  return (
    <li>
      <Link to={addressOf(section)} aria-describedby={id} onPointerDown={section.Screen.preload}>
        {section.title} {section.Badge && <section.Badge />}
      </Link>
      <p id={id}>{section.description}</p>
    </li>
  );
}

/** What Website and More open on a phone. */
export function LinkList({ sections }: { sections: Section[] }): ReactNode {
  return (
    <ul className={classes.list}>
      {sections.map((section) => (
        <ListedLink key={section.path} section={section} />
      ))}
    </ul>
  );
}
