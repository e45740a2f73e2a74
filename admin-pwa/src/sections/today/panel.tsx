import { i18n } from '@joinery/shared/i18n/i18n';
import type { ReactNode } from 'react';
import { openedFromList } from '../../editor/form-address.ts';
import { openSyncCentre } from '../../features/status/open-sync-centre.ts';
import { Link } from '../../ui/router.tsx';
import classes from './today.module.css';

export interface Line {
  key: string;
  name: string;
  note: string;
  /** Shown at the end of the line. */
  time?: string;
  /** A line with no address opens the sync centre. */
  address?: string | undefined;
}

export interface List {
  title: string;
  /** How many things there are, including those that have no line. */
  count: number;
  lines: Line[];
  /** The last line of a list that has been cut. */
  rest?: Pick<Line, 'name' | 'address'> | undefined;
}

function Way({ address, children }: Pick<Line, 'address'> & { children: ReactNode }): ReactNode {
  return address === undefined ? (
    <button type="button" className={classes.line} aria-haspopup="dialog" onClick={openSyncCentre}>
      {children}
    </button>
  ) : (
    <Link className={classes.line} to={address} state={openedFromList}>
      {children}
    </Link>
  );
}

export function Panel(props: List & { isUrgent?: boolean }): ReactNode {
  const { title, count, lines, rest, isUrgent } = props;
  if (count === 0) return null;
  return (
    <section className={classes.panel} aria-label={title} data-urgent={isUrgent}>
      <header>
        <h3>{title}</h3>
        <span>{i18n.t('{count, number}', { count })}</span>
      </header>
      <ul>
        {lines.map(({ key, name, note, time, address }) => (
          <li key={key}>
            <Way address={address}>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              <small>
                <bdi>{note}</bdi>
              </small>{' '}
              {time && <time>{time}</time>}
            </Way>
          </li>
        ))}
        {rest && (
          <li className={classes.rest}>
            <Way address={rest.address}>{rest.name}</Way>
          </li>
        )}
      </ul>
    </section>
  );
}
