import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { scheduledTime } from '@joinery/shared/content/timing';
import { i18n } from '@joinery/shared/i18n/i18n';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { Button, Group, Text } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import type { RowKey } from '../../data/store/rows.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { useAwaiting, type TableRow } from '../../data/store/use-awaiting.ts';
import { useStore } from '../../data/store/use-store.ts';
import { asText } from '../../editor/fields/field.ts';
import { formAddress, openedFromList } from '../../editor/form-address.ts';
import { formatMoment } from '../../editor/timing-words.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Link } from '../../ui/router.tsx';
import { saveChange, ToDoList } from './to-do.tsx';

const DraftPreview = lazyPart(async () => (await import('./draft-preview.tsx')).DraftPreview);

/** A post that is approved before its day is dated today, since it goes live today. */
function approval(row: Fields): Fields {
  const today = dateInBahrain(serverNow()) ?? '';
  return {
    is_draft: false,
    ...(asText(row['publish_at']) !== '' && { publish_at: null }),
    ...(asText(row['date']) > today && { date: today }),
  };
}

function Draft({ table, id, row }: RowKey & { row: Fields }): ReactNode {
  const store = useStore();
  const [isPreviewing, setIsPreviewing] = useState(false);
  const name = recordName(table, row);
  const [kind, time] = [recordKinds[table], formatMoment(asText(row['publish_at']))];
  const approve = (): void =>
    saveChange(store, name, { kind: 'update', table, id, base: row, values: approval(row) });
  return (
    <li>
      <Link to={formAddress({ table, id })} state={openedFromList}>
        <bdi>{name}</bdi>{' '}
        <Text span c="dimmed">
          {time ? i18n.t('{kind} · Goes live {time}', { kind, time }) : kind}
        </Text>
      </Link>
      <Group gap="xs" wrap="nowrap">
        <Button
          variant="default"
          aria-label={i18n.t('Preview {name}', { name })}
          onClick={() => setIsPreviewing(true)}
        >
          {i18n.t('Preview')}
        </Button>
        <Button aria-label={i18n.t('Approve {name}', { name })} onClick={approve}>
          {i18n.t('Approve')}
        </Button>
      </Group>
      {isPreviewing && (
        <DraftPreview
          table={table}
          id={id}
          name={name}
          onApprove={approve}
          onClose={() => setIsPreviewing(false)}
        />
      )}
    </li>
  );
}

const shownLimit = 20;

function DraftList({ title, rows }: { title: string; rows: TableRow[] }): ReactNode {
  const drafts = rows.map(({ table, row }) => (
    <Draft key={row.id} table={table} id={row.id} row={row} />
  ));
  if (drafts.length === 0) return null;
  return (
    <ToDoList title={title}>
      <ul>{drafts.slice(0, shownLimit)}</ul>
      {drafts.length > shownLimit && (
        <Text c="dimmed">
          {i18n.t('{count, number} more follow these.', { count: drafts.length - shownLimit })}
        </Text>
      )}
    </ToDoList>
  );
}

export function Drafts(): ReactNode {
  const { drafts = [], timed = [] } = useAwaiting() ?? {};
  const scheduled = timed.filter(({ row }) => row['is_draft']);
  return (
    <>
      <DraftList title={i18n.t('Drafts awaiting approval')} rows={drafts} />
      <DraftList
        title={i18n.t('Scheduled to go live by themselves')}
        rows={sortBy(scheduled, [({ row }) => scheduledTime(row)])}
      />
    </>
  );
}
