import { galleryTables, type GalleryTable } from '@joinery/shared/content/content-types';
import { parentLink, parentOf, partOf } from '@joinery/shared/content/links';
import { recordName, recordPicture } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Conflict } from '@joinery/shared/sync/protocol';
import { Trans } from '@lingui/react';
import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { partition } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { isPhoto, letGo, movePhotos, restoreWithMine } from '../../data/store/answers.ts';
import { changedFields } from '../../data/store/operations.ts';
import type { Question, RowEdit } from '../../data/store/questions.ts';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { useParentOptions } from '../../editor/gallery/galleries.ts';
import { nextPosition } from '../../data/store/positions.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { formatList } from '../../ui/formats.ts';
import { attempt, Card, LetGoButton, OtherAuthors, type QuestionProps } from './card.tsx';

const photosShown = 12;

function Photos({ photos }: { photos: RowEdit[] }): ReactNode {
  return (
    <Group gap={6}>
      {photos.slice(0, photosShown).map(({ title, operation: { table, id, base, values } }) => (
        <StoredPicture
          key={id}
          url={recordPicture(table, { ...base, ...values }) ?? null}
          alt={title}
          shape="thumbnail"
        />
      ))}
      {photos.length > photosShown && (
        <Text c="dimmed">
          {i18n.t('and {count, number} more', { count: photos.length - photosShown })}
        </Text>
      )}
    </Group>
  );
}

function MovePhotos(props: { question: Question; gone: Conflict; table: GalleryTable }): ReactNode {
  const { question, gone, table } = props;
  const store = useStore();
  const options = useParentOptions(table)?.filter(({ value }) => value !== gone.id) ?? [];
  const gallery = useRows(table) ?? [];
  const [categoryId, setCategoryId] = useState('');
  if (options.length === 0) return null;

  const position = nextPosition(gallery.filter((row) => parentOf(table, row)?.id === categoryId));
  return (
    <Group gap="xs" align="end">
      <NativeSelect
        flex="1 1 12rem"
        label={i18n.t('Or move the photos to')}
        data={[{ value: '', label: i18n.t('Choose a gallery') }, ...options]}
        value={categoryId}
        onChange={({ target }) => setCategoryId(target.value)}
      />
      <Button
        variant="default"
        disabled={categoryId === ''}
        onClick={() => attempt(movePhotos(store, question, { categoryId, position }))}
      >
        {i18n.t('Move photos')}
      </Button>
    </Group>
  );
}

function MyChanges({ operation: { table, base, values } }: RowEdit): ReactNode {
  return Object.entries(changedFields(base, values)).map(([field, value]) => (
    <Comparison
      key={field}
      table={table}
      field={field}
      first={{ heading: i18n.t('Before'), value: base[field] }}
      second={{ heading: i18n.t('My change'), value }}
    />
  ));
}

/** Changed on this device, and deleted somewhere else: the row itself, or the one it belongs to. */
export function DeletedThere(props: QuestionProps & { gone: Conflict }): ReactNode {
  const { question, gone, onEdit } = props;
  const store = useStore();
  const { edits } = question;
  const isBack = useRows(gone.table)?.some(({ id }) => id === gone.id) === true;
  const own = edits.find(({ operation }) => operation.id === gone.id);
  const children = edits.filter((edit) => edit !== own);
  const [photos, rest] = partition(children, isPhoto);
  const last = edits.flatMap(({ conflicts }) => conflicts).find((one) => one.last)?.last;
  const title = last ? recordName(gone.table, last) : (own?.title ?? '');
  const isLinkOnly = edits.length === 1 && partOf(edits[0].operation.table) === 'home' && !own;
  // A project can do without a product that it shows, and only its link to that is then dropped.
  const isOnlyShown = edits.every(
    ({ operation: { table } }) =>
      partOf(table) === 'subject' && parentLink(table)?.to !== gone.table,
  );
  const gallery = galleryTables.find((table) => table === photos[0]?.operation.table);

  return (
    <Card
      question={question}
      headline={
        title ? (
          <Trans
            id="“{title}” was deleted by someone else"
            values={{ title: <bdi>{title}</bdi> }}
          />
        ) : (
          i18n.t('These belong to something that has gone')
        )
      }
    >
      <OtherAuthors conflicts={[gone]} />
      {own && <MyChanges {...own} />}
      {photos.length > 0 && (
        <>
          <Text>
            {i18n.t(
              'This device has kept {count, plural, one {# photo} other {# photos}} for it.',
              { count: photos.length },
            )}
          </Text>
          <Photos photos={photos} />
        </>
      )}
      {rest.length > 0 && (
        <Text>
          {i18n.t('This device has kept your work on {titles}.', {
            titles: formatList(
              rest.map((edit) => edit.title),
              'unit',
            ),
          })}
        </Text>
      )}
      <Group gap="xs">
        {(title !== '' || isBack) && (
          <Button onClick={() => attempt(restoreWithMine(store, question))}>
            {i18n.t(
              '{count, plural, one {Restore it with my change} other {Restore it with my changes}}',
              { count: edits.length },
            )}
          </Button>
        )}
        {isLinkOnly && onEdit && (
          <Button variant="default" onClick={() => onEdit()}>
            {i18n.t('Open my version')}
          </Button>
        )}
        {isOnlyShown ? (
          <Button variant="default" onClick={() => attempt(letGo(store, question))}>
            {i18n.t('Send my work without it')}
          </Button>
        ) : (
          <LetGoButton question={question} label={i18n.t('Let it go')} />
        )}
      </Group>
      {gallery && <MovePhotos table={gallery} question={question} gone={gone} />}
    </Card>
  );
}
