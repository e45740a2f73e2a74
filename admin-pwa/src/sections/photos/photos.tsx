import type { Photo } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { IconCameraPlus } from '@tabler/icons-react';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo, type ReactNode } from 'react';
import { useContent } from '../../data/store/use-content.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useAccount } from '../../data/use-role.ts';
import { changeablePhotos } from '../../editor/photos/change-photos.ts';
import { pageOf, Pager } from '../../ui/lists/pager.tsx';
import { Link } from '../../ui/router.tsx';
import { DescribeDialog } from './describe-dialog.tsx';
import { readTyped, type Typed } from './descriptions.ts';
import { Filters } from './filters.tsx';
import { useGalleries, type Gallery } from '../../editor/gallery/galleries.ts';
import { Grid } from './grid.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { PhotoDialog } from './photo-dialog.tsx';
import { usePhotosAddress, type Dialog } from './photos-address.ts';
import { useReplacing } from './use-replacing.ts';
import { SelectionBar } from './selection-bar.tsx';
import { useFiltered } from './use-filtered.ts';
import { useSelection } from './use-selection.ts';
import { useUnsent } from './use-unsent.ts';

interface LibraryProps {
  library: Photo[];
  galleries: Gallery[];
  unsaved: Typed;
}

function Library({ library, galleries, unsaved }: LibraryProps): ReactNode {
  const address = usePhotosAddress();
  const owner = galleries.find(({ id }) => id === address.get('of'))?.id;
  const isUnsent = useUnsent();
  const { found, isPartial } = useFiltered(library, owner, isUnsent);
  const selection = useSelection(found);
  const replacing = useReplacing((from, to) => {
    if (new URLSearchParams(location.search).get('photo') === from) address.set({ photo: to });
  });
  const page = (Number.parseInt(address.get('page') ?? '', 10) || 1) - 1;
  const unsavedCount = library.filter(({ path }) => unsaved.has(path)).length;

  function photosFor(dialog: Dialog): Photo[] {
    const wanted = address.get(dialog);
    return wanted ? library.filter(({ path }) => path === wanted) : selection.photos;
  }
  const closing = (dialog: Dialog) => (isDone: boolean) => {
    if (isDone && !address.get(dialog)) selection.set([]);
    address.close(dialog);
  };
  function turnTo(wanted: number): void {
    address.set({ page: wanted > 0 ? String(wanted + 1) : '' });
    scrollTo(0, 0);
  }

  const dialog = (['describe', 'move', 'photo'] as const).find(
    (name) => address.get(name) !== undefined,
  );
  useFocusReturn({ opened: dialog !== undefined });

  return (
    <Stack>
      {unsavedCount > 0 && dialog !== 'describe' && (
        <Alert color="yellow">
          <Group justify="space-between">
            <Text>
              {i18n.t(
                'You were describing {count, plural, one {# photo} other {# photos}} and have not saved yet.',
                { count: unsavedCount },
              )}
            </Text>
            <Button variant="default" onClick={() => address.open('describe')}>
              {i18n.t('Continue')}
            </Button>
          </Group>
        </Alert>
      )}
      {library.length > 0 && <Filters galleries={galleries} />}
      <Group justify="end" gap="xs">
        <Text c="dimmed" me="auto" aria-live="polite">
          {library.length === 0
            ? i18n.t('There are no photos yet.')
            : isPartial
              ? i18n.t('Searching...')
              : i18n.t('{count, plural, =0 {No photos found} one {# photo} other {# photos}}', {
                  count: found.length,
                })}
        </Text>
        {found.length > 0 && (
          <Button
            variant="default"
            px="sm"
            disabled={isPartial}
            onClick={() => selection.set(found)}
          >
            {i18n.t('Select all')}
          </Button>
        )}
        <Button
          component={Link}
          to={`${adminPath}/product-gallery${owner ? `?category=${owner}` : ''}`}
          px="sm"
          leftSection={<IconCameraPlus size={20} />}
        >
          {i18n.t('Add photos')}
        </Button>
      </Group>
      <Grid
        photos={pageOf(found, page)}
        selection={selection}
        isUnsent={isUnsent}
        isBusy={replacing.isBusy}
        onOpen={({ path }) => address.open('photo', path)}
      />
      <Pager page={page} count={found.length} onTurn={turnTo} />
      <SelectionBar selection={selection} replacing={replacing} />
      {dialog === 'photo' && (
        <PhotoDialog
          path={address.get(dialog)}
          photo={photosFor(dialog)[0]}
          isUnsent={isUnsent}
          replacing={replacing}
          onClose={() => address.close(dialog)}
        />
      )}
      {dialog === 'describe' && (
        <DescribeDialog
          library={library}
          chosen={photosFor(dialog)}
          unsaved={unsaved}
          onClose={closing(dialog)}
        />
      )}
      {dialog === 'move' && (
        <MoveDialog
          photos={photosFor(dialog)}
          galleries={galleries}
          from={owner}
          onClose={closing(dialog)}
        />
      )}
    </Stack>
  );
}

export function Photos(): ReactNode {
  const store = useStore();
  const { userId: id, role } = useAccount();
  const [content, galleries] = [useContent(), useGalleries()];
  const library = useMemo(
    () => content && changeablePhotos(content, { id, role }),
    [content, id, role],
  );
  const unsaved = useLiveQuery(() => readTyped(store), [store]);
  if (!library || !galleries || !unsaved) return null;
  return <Library library={library} galleries={galleries} unsaved={unsaved} />;
}
