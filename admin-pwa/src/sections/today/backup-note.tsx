import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import type { ReactNode } from 'react';
import { useLastBackup } from '../../features/backup/last-backup.ts';
import { Link } from '../../ui/router.tsx';
import classes from './today.module.css';

/** It waits at the foot of Today until a backup is due, and then comes before the lists. */
export function BackupNote(): ReactNode {
  const last = useLastBackup();
  if (!last) return null;
  const [date, ...notes] = last.sentences;
  const { isDue } = last;
  return (
    <section
      className={classes.panel}
      aria-label={i18n.t('Backups')}
      data-urgent={isDue || undefined}
      style={{ order: isDue ? 0 : 1 }}
    >
      {isDue && (
        <header>
          <h3>{i18n.t('It is time to download a backup')}</h3>
        </header>
      )}
      <Link className={classes.line} to={`${adminPath}/backups`}>
        <strong>{date}</strong> {notes.length > 0 && <small>{notes.join(' ')}</small>}
      </Link>
    </section>
  );
}
