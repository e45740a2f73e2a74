import type { Row } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Attachment, Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { attachmentEndings } from '@joinery/shared/sales/enquiries/limits';
import { Button, Group, Text } from '@mantine/core';
import { findKey, groupBy, sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { queueChanges } from '../../data/store/outbox.ts';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { usePeople } from '../../data/use-role.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { when } from '../../ui/formats.ts';
import { InOrder } from '../../ui/in-order.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { AttachedFile } from './attached-file.tsx';
import classes from './enquiries.module.css';
import { saveFailed, titleOf } from './enquiry-changes.ts';
import { nameOf } from './people.ts';

type Note = Row<'enquiry_notes'>;

const timeOf = ({ created_at }: Note): number => Date.parse(created_at ?? '');

function fileOf({ file_key: key, file_name }: Note): Attachment[] {
  if (!key) return [];
  const type = findKey(attachmentEndings, (ending) => key.endsWith(`.${ending}`)) ?? '';
  const name = file_name ?? (type.startsWith('image/') ? i18n.t('Photo') : i18n.t('File'));
  return [{ key, name, type, bytes: 0 }];
}

/** Oldest first. The words and photos of one save are rows of their own, shown as one note. */
export function DatedNotes({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const store = useStore();
  const people = usePeople();
  const own = useRows('enquiry_notes')?.filter(({ enquiry_id }) => enquiry_id === enquiry.id);
  if (!own?.length || !people) return null;
  const saves = groupBy(sortBy(own, [timeOf, 'id']), (note) => `${timeOf(note)} ${note.added_by}`);

  function askToErase(notes: Note[]): void {
    const operations = notes.map(
      ({ id, enquiry_id }) =>
        ({ kind: 'delete', table: 'enquiry_notes', id, base: { enquiry_id }, values: {} }) as const,
    );
    confirmAction({
      title: i18n.t('Delete note'),
      question: i18n.t(
        'Delete this note? It is erased with its photos, and cannot be brought back.',
      ),
      action: i18n.t('Delete'),
      onConfirm: () =>
        void queueChanges(store, [{ title: titleOf(enquiry), operations }]).catch(
          (error: unknown) => showFailure(saveFailed, error),
        ),
    });
  }

  return (
    <ol className={classes.notes} aria-label={i18n.t('Dated notes')}>
      {Object.entries(saves).map(([key, notes]) => {
        const { added_by = null, created_at } = notes[0] ?? {};
        const files = notes.flatMap(fileOf);
        const body = notes.flatMap((note) => note.body ?? []).join('\n');
        return (
          <li key={key}>
            <Group justify="space-between" gap="xs" wrap="nowrap">
              <Text size="sm" c="dimmed">
                {added_by && (
                  <>
                    <bdi>{nameOf(people, added_by)}</bdi> ·{' '}
                  </>
                )}
                {when(created_at ?? '')}
              </Text>
              <Button variant="subtle" px={8} flex="none" onClick={() => askToErase(notes)}>
                {i18n.t('Delete note')}
              </Button>
            </Group>
            {body && (
              <Text dir="auto" className={classes.written}>
                <InOrder text={body} />
              </Text>
            )}
            {files.length > 0 && (
              <div className={classes.files}>
                {files.map((file) => (
                  <AttachedFile key={file.key} attachment={file} />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
