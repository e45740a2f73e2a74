import { i18n } from '@joinery/shared/i18n/i18n';
import { Box, Button, Group } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import type { RowKey } from '../../data/store/rows.ts';
import classes from '../../editor/editor.module.css';
import { PagePreview } from '../../features/preview/page-preview.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';

interface DraftPreviewProps extends RowKey {
  name: string;
  onApprove: () => void;
  onClose: () => void;
}

export function DraftPreview({
  table,
  id,
  name,
  onApprove,
  onClose,
}: DraftPreviewProps): ReactNode {
  const previewed = useMemo(() => ({ table, id, operations: [] }), [table, id]);
  return (
    <LargeDialog title={i18n.t('Preview of “{name}”', { name })} size={1340} onClose={onClose}>
      <Box h="calc(90dvh - 10rem)">
        <PagePreview previewed={previewed} />
      </Box>
      <Group justify="end" mt="sm" className={classes.formActions}>
        <Button onClick={onApprove}>{i18n.t('Approve and publish')}</Button>
      </Group>
    </LargeDialog>
  );
}
