import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { RowKey } from '../../data/store/rows.ts';
import { useDraftRows } from '../../data/store/use-awaiting.ts';
import { useStore } from '../../data/store/use-store.ts';
import { openedFromList } from '../../editor/editor-address.ts';
import { formAddress } from '../../editor/form-address.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Link } from '../../ui/router.tsx';
import { saveChange, ToDoList } from './to-do.tsx';

const DraftPreview = lazyPart(async () => (await import('./draft-preview.tsx')).DraftPreview);

function Draft({ table, id, row }: RowKey & { row: Fields }): ReactNode {
  const store = useStore();
  const [isPreviewing, setIsPreviewing] = useState(false);
  const name = recordName(table, row);
  const approve = (): void =>
    saveChange(store, name, { kind: 'update', table, id, base: row, values: { is_draft: false } });
  return (
    <li>
      <Link to={formAddress({ table, id })} state={openedFromList}>
        <bdi>{name}</bdi>{' '}
        <Text span c="dimmed">
          {recordKinds[table]}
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

export function Drafts(): ReactNode {
  const drafts = (useDraftRows() ?? []).map(({ table, row }) => (
    <Draft key={row.id} table={table} id={row.id} row={row} />
  ));
  if (drafts.length === 0) return null;
  return (
    <ToDoList title={i18n.t('Drafts awaiting approval')}>
      <ul>{drafts.slice(0, shownLimit)}</ul>
      {drafts.length > shownLimit && (
        <Text c="dimmed">
          {i18n.t('{count, number} more follow these.', { count: drafts.length - shownLimit })}
        </Text>
      )}
    </ToDoList>
  );
}
