import { i18n } from '@joinery/shared/i18n/i18n';
import type { ReactNode } from 'react';
import { Link } from '../../ui/router.tsx';
import classes from './phone.module.css';
import { addressOf, useNavigation } from './places.ts';

export function BottomBar({ path }: { path: string }): ReactNode {
  const { phonePlaces } = useNavigation();
  return (
    <nav className={classes.bar} aria-label={i18n.t('Sections')}>
      {phonePlaces.map((place) => (
        <Link
          key={place.name}
          to={addressOf(place)}
          aria-current={
            place.path === path ? 'page' : place.sections.some((section) => section.path === path)
          }
        >
          <place.Icon aria-hidden stroke={1.75} />
          <span>{place.title}</span>
          <span className={classes.badges}>
            {place.sections.map(({ path: key, Badge }) => Badge && <Badge key={key} />)}
          </span>
        </Link>
      ))}
    </nav>
  );
}
