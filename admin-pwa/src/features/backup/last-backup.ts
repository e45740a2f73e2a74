import { lastBackupsSchema, type LastBackups } from '@joinery/shared/backup/last-backups';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useEffect } from 'react';
import { clearLeftover } from '../../data/store/backup-copy.ts';
import { recordFacts } from '../../data/store/facts.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { useToday } from '../../data/store/use-today.ts';
import { useEngine } from '../../data/use-engine.ts';
import { dayAndTimeOf } from '../../ui/formats.ts';

interface LastBackup {
  isDue: boolean;
  /** The last backup, and then anything else that is worth knowing. */
  sentences: [string, ...string[]];
}

const daysBetween = 30;
/** A new site is left in peace for this long after its first real work. */
const daysBeforeFirst = 7;

/** The daily copy would be lost with the server, so it never stands in for a backup. */
function describe({ backups, firstWorkAt }: LastBackups): LastBackup {
  const last = backups.find(({ kind }) => kind !== 'daily');
  const daily = backups.find(({ kind }) => kind === 'daily');
  const now = serverNow();
  const days = (Date.parse(now) - Date.parse(last?.takenAt ?? firstWorkAt ?? now)) / 86_400_000;
  const sentences: LastBackup['sentences'] = [
    last
      ? i18n.t(
          'Last backup: {day, select, today {today at {time}} other {{time}}}',
          dayAndTimeOf(last.takenAt),
        )
      : i18n.t('No backup has been downloaded yet'),
  ];
  if (last?.missing)
    sentences.push(
      i18n.t('It lacks {count, plural, one {# file} other {# files}} that the server has lost.', {
        count: last.missing,
      }),
    );
  if (daily)
    sentences.push(
      i18n.t(
        'The server’s own daily copy, which would be lost with it: {day, select, today {today at {time}} other {{time}}}',
        dayAndTimeOf(daily.takenAt),
      ),
    );
  return { isDue: days >= (last ? daysBetween : daysBeforeFirst), sentences };
}

/** As last heard, and asked again whenever the connection or the day changes. For owners only. */
export function useLastBackup(): LastBackup | undefined {
  const store = useStore();
  const server = useEngine()?.server;
  const facts = useFacts();
  const today = useToday();
  const onlineOn = facts?.connection?.state === 'online' && today;
  useEffect(clearLeftover, []);
  useEffect(() => {
    if (onlineOn)
      server
        ?.call('last_backups', {})
        .then((reply) => recordFacts(store, { lastBackups: lastBackupsSchema.parse(reply) }))
        .catch(() => undefined);
  }, [store, server, onlineOn]);
  return facts?.lastBackups && describe(facts.lastBackups);
}
