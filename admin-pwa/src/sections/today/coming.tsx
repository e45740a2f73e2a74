// What the clock will do to the site, soonest first.
import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { periodOf, phaseOf, scheduledTime } from '@joinery/shared/content/timing';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { TableRow } from '../../data/store/use-awaiting.ts';
import { useNow } from '../../data/store/use-now.ts';
import { asText } from '../../editor/fields/field.ts';
import { formAddress } from '../../editor/form-address.ts';
import { formatMoment, formatStart } from '../../editor/timing-words.ts';
import { formatDate } from '../../ui/formats.ts';
import { Panel } from './panel.tsx';

const shownLimit = 5;

/** The next thing that happens to a row, if anything does. */
function nextEvent(
  row: Fields,
  kind: string,
  now: number,
): { at: number; note: string } | undefined {
  const due = scheduledTime(row);
  if (due !== undefined)
    return {
      at: due,
      note: i18n.t('{kind} · Goes live {time}', { kind, time: formatMoment(due) }),
    };
  const period = periodOf(row);
  if (!period) return undefined;
  const { from, until } = period;
  const phase = phaseOf(period, now);
  if (phase === 'coming')
    return {
      at: from,
      note: i18n.t('{kind} · From {time}', { kind, time: formatStart(row, from) }),
    };
  if (phase === 'ended' || until === Infinity) return undefined;
  const lastDay = asText(row['ends_on'] ?? row['starts_on']);
  const time = lastDay ? formatDate(lastDay) : formatMoment(until);
  return { at: until, note: i18n.t('{kind} · Until {time}', { kind, time }) };
}

export function Coming({ rows }: { rows: TableRow[] }): ReactNode {
  const now = useNow();
  const events = rows.flatMap(({ table, row }) => {
    const event = nextEvent(row, recordKinds[table], now);
    return event ? { table, row, ...event } : [];
  });
  // Notices and special hours are few, and only drafts have another list that holds them all.
  const shown = sortBy(events, ['at']).filter(
    ({ row }, place) => place < shownLimit || !row['is_draft'],
  );
  const lines = shown.map(({ table, row, note }) => ({
    key: row.id,
    name: recordName(table, row),
    note,
    address: formAddress({ table, id: row.id }),
  }));
  const rest = { name: i18n.t('See all scheduled drafts'), address: `${adminPath}/content-review` };
  return (
    <Panel
      title={i18n.t('Coming up')}
      count={events.length}
      lines={lines}
      rest={shown.length < events.length ? rest : undefined}
    />
  );
}
