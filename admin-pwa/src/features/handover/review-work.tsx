import type { TableName } from '@joinery/shared/content/content-types';
import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Checkbox, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../../data/store/operations.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { describeChange } from '../status/work-items.ts';
import type { Work } from './work-file.ts';

interface Item {
  source: object;
  name: string;
  note: string;
  edits: { table: TableName; id: string; base: Fields; values: Fields }[];
}

interface ReviewProps {
  work: Work;
  onTake: (chosen: Work) => void;
  onCancel: () => void;
}

const pageSize = 50;

function bringIntoView(section: HTMLElement | null): void {
  section?.scrollIntoView({ block: 'nearest' });
}

function itemsOf({ changes, drafts, uploadCards }: Work): Item[] {
  return [
    ...changes.map((source) => ({
      source,
      name: source.title,
      note: describeChange(source),
      edits: source.operations,
    })),
    ...drafts.map((source) => ({
      source,
      name: recordName(source.table, { ...source.base, ...source.values }),
      note: i18n.t('{kind}, not saved yet', { kind: recordKinds[source.table] }),
      edits: [source],
    })),
    ...uploadCards.map((source) => {
      const { id, fileName, compressed, caption, altText } = source;
      const values = { image_url: compressed?.url, caption, alt_text: altText };
      return {
        source,
        name: fileName,
        note: i18n.t('Photo in Bulk Upload'),
        edits: [{ table: 'product_gallery' as const, id, base: {}, values }],
      };
    }),
  ];
}

function ItemRow(props: Item & { isChosen: boolean; onToggle: () => void }): ReactNode {
  const { name, note, edits, isChosen, onToggle } = props;
  const [isOpen, { toggle }] = useDisclosure();
  const fields = edits.flatMap(({ table, id, base, values: { created_at: _created, ...values } }) =>
    Object.entries(changedFields(base, values)).flatMap(([field, value]) =>
      value || base[field] ? { table, id, field, value, before: base[field] } : [],
    ),
  );
  return (
    <Stack component="li" gap="xs">
      <Group justify="space-between" wrap="nowrap" mih={44}>
        <Checkbox
          size="md"
          label={<bdi>{name}</bdi>}
          description={note}
          checked={isChosen}
          onChange={onToggle}
        />
        {fields.length > 0 && (
          <Button variant="subtle" flex="none" aria-expanded={isOpen} onClick={toggle}>
            {isOpen ? i18n.t('Hide') : i18n.t('Show')}
          </Button>
        )}
      </Group>
      {isOpen &&
        fields.map(({ table, id, field, value, before }) => (
          <Comparison
            key={id + field}
            table={table}
            field={field}
            first={{ heading: i18n.t('Before'), value: before }}
            second={{ heading: i18n.t('Their change'), value }}
          />
        ))}
    </Stack>
  );
}

/** Lets the user review another account's work before it is sent under their own account. */
export function ReviewWork({ work, onTake, onCancel }: ReviewProps): ReactNode {
  const [leftOut, setLeftOut] = useState<object[]>([]);
  const [shown, setShown] = useState(pageSize);
  const items = itemsOf(work);
  const isChosen = (source: object): boolean => !leftOut.includes(source);

  function take(): void {
    onTake({
      ...work,
      changes: work.changes.filter(isChosen),
      drafts: work.drafts.filter(isChosen),
      uploadCards: work.uploadCards.filter(isChosen),
    });
  }

  return (
    <Paper
      withBorder
      p="md"
      ref={bringIntoView}
      component="section"
      aria-label={i18n.t('Review')}
      style={{ overflowWrap: 'anywhere' }}
    >
      <Stack gap="sm">
        <Title order={3} size="h4">
          {i18n.t('Unsent work of {account}', { account: work.account })}
        </Title>
        <Text>
          {i18n.t(
            'What you take over is sent under your own name. Untick anything you do not want.',
          )}
        </Text>
        <Stack component="ul" gap="xs" m={0} p={0}>
          {[...items.slice(0, shown).entries()].map(([place, item]) => (
            <ItemRow
              key={place}
              {...item}
              isChosen={isChosen(item.source)}
              onToggle={() => setLeftOut(xor(leftOut, [item.source]))}
            />
          ))}
        </Stack>
        {items.length > shown && (
          <Button variant="subtle" onClick={() => setShown(shown + pageSize)}>
            {i18n.t('Show more of the {count, plural, one {# item} other {# items}}', {
              count: items.length,
            })}
          </Button>
        )}
        <Group gap="xs">
          <Button disabled={leftOut.length === items.length} onClick={take}>
            {i18n.t('Take over')}
          </Button>
          <Button variant="default" onClick={onCancel}>
            {i18n.t('Cancel')}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
