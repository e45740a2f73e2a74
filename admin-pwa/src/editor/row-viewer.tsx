// What a list opens for a role that reads its table but cannot write it: the row's facts, and its page.
import { seo } from '@joinery/shared/content/common-fields';
import {
  columnsOf,
  typeOf,
  type Column,
  type TableName,
} from '@joinery/shared/content/content-types';
import { shownColumn } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Stack, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { formatDate } from '../ui/formats.ts';
import { LargeDialog } from '../ui/large-dialog.tsx';
import { fieldLabel } from './comparison/field-label.ts';
import { readableValue } from './comparison/readable-value.ts';
import { titleOf, type ListedRow } from './description.ts';
import type { EditorDialogProps } from './editor-dialog.tsx';
import classes from './editor.module.css';
import { asText } from './fields/field.ts';
import { KeptTyping } from './kept-typing.tsx';
import { OpenPdf } from './pdfs/open-pdf.tsx';
import { useEditorSlots } from './slots.ts';
import { useStoredDraft } from './use-stored-draft.ts';

/** Long text and pictures are read on the page below. */
const factKinds = new Set<Column['kind']>([
  'text',
  'lines',
  'money',
  'number',
  'date',
  'moment',
  'pdf',
]);

/** Leaves out the title, which heads the dialog, and the words that are for search engines. */
function factColumns(table: TableName): Column[] {
  const hidden = new Set([
    typeOf(table).title,
    'position',
    ...Object.keys(seo),
    ...columnsOf(table, 'picture').map(({ alt }) => alt),
  ]);
  return columnsOf(table).filter(
    ({ column, kind, label, arabicOf }) =>
      label && !arabicOf && factKinds.has(kind) && !hidden.has(column),
  );
}

function Contents({ table, row }: { table: TableName; row: ListedRow }): ReactNode {
  const { PagePreview } = useEditorSlots();
  const { id } = row;
  const previewed = useMemo(() => ({ table, id, operations: [] }), [table, id]);
  return (
    <>
      {row['is_draft'] === true && (
        <Alert color="yellow" role="note">
          {i18n.t('This is a draft. Customers cannot see it yet.')}
        </Alert>
      )}
      <dl className={classes.facts}>
        {factColumns(table).map(({ column, kind }) => {
          const value = row[shownColumn(row, column)];
          const { text } = readableValue(table, column, value);
          return (
            text && (
              <div key={column}>
                <dt>{fieldLabel(column, table)}</dt>
                <dd>
                  <bdi>{kind === 'date' ? formatDate(text) : text}</bdi>
                  {kind === 'pdf' && <OpenPdf url={asText(value)} disabled={false} />}
                </dd>
              </div>
            )
          );
        })}
      </dl>
      <section className={classes.page} aria-label={i18n.t('Preview')}>
        <PagePreview previewed={previewed} isNarrow />
      </section>
    </>
  );
}

export function RowViewer({ collection, target, rows, onClose }: EditorDialogProps): ReactNode {
  const { table } = collection;
  const row = rows.find(({ id }) => id === target.id);
  const typed = useStoredDraft(table, target.id);
  return (
    <LargeDialog title={<bdi>{titleOf(collection, row ?? {})}</bdi>} onClose={onClose}>
      <Stack>
        {typed && <KeptTyping />}
        {row && <Contents table={table} row={row} />}
        {!row && typed === null && (
          <Text>
            {target.isNew
              ? i18n.t('Your role can look at these, but cannot add one.')
              : i18n.t('This item is not on this device. It may have been deleted.')}
          </Text>
        )}
      </Stack>
    </LargeDialog>
  );
}
