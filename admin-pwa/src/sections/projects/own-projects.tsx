// The workshop's projects. Each is a draft, and is theirs to change until it is approved.
import { shownText } from '@joinery/shared/content/record-name';
import { mayChange } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Group, Stack, Text, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { useAccount } from '../../data/use-role.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import type { ListedRow } from '../../editor/description.ts';
import { photosIn } from '../../editor/gallery/gallery-changes.ts';
import { LiveState, LiveStates } from '../../editor/live-state.tsx';
import { rowsIn } from '../../editor/parts.ts';
import { draftProjectForm } from './project-form.ts';
import { picture, readProjects } from './project-rows.tsx';

/** A photo that someone else added is not in the form, and keeps the project from being deleted. */
function withOwnPhotos(row: ListedRow, userId: string): ListedRow {
  const [own, others] = partition(
    rowsIn(row, 'project_gallery'),
    (photo) => photo['added_by'] === userId,
  );
  const parts = { project_gallery: own, project_subjects: rowsIn(row, 'project_subjects') };
  return { ...row, photos: photosIn(own), parts, isShared: others.length > 0 };
}

function Approved({ rows }: { rows: ListedRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <LiveStates description={draftProjectForm} rows={rows}>
      <Stack gap="xs">
        <Title order={3} size="h4">
          {i18n.t('Approved jobs')}
        </Title>
        {rows.map((row) => (
          <Group key={row.id} wrap="nowrap">
            {picture(row)}
            <Text fw={600} flex={1} miw={0} lineClamp={2}>
              <bdi>{shownText(row, 'title')}</bdi>
            </Text>
            <LiveState table="projects" row={row} />
          </Group>
        ))}
      </Stack>
    </LiveStates>
  );
}

export function OwnProjects(): ReactNode {
  const store = useStore();
  const { userId, role } = useAccount();
  const [drafts, approved = []] =
    useLiveQuery(
      () =>
        readProjects(store).then((rows) =>
          partition(
            rows.flatMap((row) => (row['added_by'] === userId ? withOwnPhotos(row, userId) : [])),
            (row) => mayChange({ id: userId, role }, 'projects', row),
          ),
        ),
      [store, userId, role],
    ) ?? [];
  return (
    <>
      <CollectionScreen collection={draftProjectForm} rows={drafts} />
      <Approved rows={approved} />
    </>
  );
}
