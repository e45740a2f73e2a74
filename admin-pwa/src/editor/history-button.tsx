import { i18n } from '@joinery/shared/i18n/i18n';
import { Button } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import type { RowKey } from '../data/store/rows.ts';
import { shownRow, titleOf } from './description.ts';
import { useEditorSlots } from './slots.ts';
import type { EditorFormOptions, EditorFormState } from './use-editor-form.ts';

interface HistoryButtonProps extends Pick<EditorFormOptions, 'description' | 'draft'> {
  state: EditorFormState;
}

export function HistoryButton({ description, draft, state }: HistoryButtonProps): ReactNode {
  const { HistoryDialog } = useEditorSlots();
  const [rows, setRows] = useState<RowKey[]>();
  const row = shownRow(draft);
  function open(): void {
    const all = [draft, ...(description.partsOf?.(row) ?? [])];
    setRows(all.map(({ table, id }) => ({ table, id })));
  }
  return (
    <>
      <Button variant="subtle" px={8} onClick={open}>
        {i18n.t('History')}
      </Button>
      <Suspense>
        {rows && (
          <HistoryDialog
            title={titleOf(description, row)}
            rows={rows}
            hasTyping={state.isChanged()}
            onRestored={state.discard}
            onClose={() => setRows(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
