import type { Photo } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Trans } from '@lingui/react';
import { Alert, Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { undoBatch } from '../../data/store/batch.ts';
import { useStore } from '../../data/store/use-store.ts';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { galleryOptions, type Gallery } from '../../editor/gallery/galleries.ts';
import { moveToGallery, rowToMove, type Obstacle } from './move-photos.ts';

interface MoveDialogProps {
  photos: Photo[];
  galleries: Gallery[];
  from: string | undefined;
  onClose: (wasMoved: boolean) => void;
}

const explanations: Record<Obstacle, (count: number) => string> = {
  'no-gallery': (count) =>
    i18n.t(
      '{count, plural, one {# photo is} other {# photos are}} in no gallery, and cannot move. A main picture, or one in a page or a post, is changed in its own form.',
      { count },
    ),
  'already-there': (count) =>
    i18n.t('{count, plural, one {# photo is} other {# photos are}} in that gallery already.', {
      count,
    }),
  'several-galleries': (count) =>
    i18n.t(
      '{count, plural, one {# photo is} other {# photos are}} in several galleries, and cannot move until you filter by the gallery to move from.',
      { count },
    ),
  'half-written': (count) =>
    i18n.t(
      '{count, plural, one {# photo has} other {# photos have}} changes that you have not saved, and cannot move to another kind of gallery until you save or discard them.',
      { count },
    ),
};

export function MoveDialog({ photos, galleries, from, onClose }: MoveDialogProps): ReactNode {
  const store = useStore();
  const [chosen, setChosen] = useState('');
  const [isMoving, setIsMoving] = useState(false);
  const unfinished = useLiveQuery(
    () => store.drafts.toCollection().primaryKeys((keys) => keys.map(([, id]) => id)),
    [store],
    [],
  );
  const to = galleries.find(({ id }) => id === chosen);
  const outcomes = photos.map((photo) => rowToMove(photo, { to, from, unfinished }));
  const rows = outcomes.filter((outcome) => typeof outcome !== 'string');
  const count = rows.length;

  async function move(gallery: Gallery): Promise<void> {
    setIsMoving(true);
    try {
      const changes = await moveToGallery(store, rows, gallery);
      offerUndo(
        <Trans
          id="{count, plural, one {# photo was} other {# photos were}} moved to “{name}”"
          values={{ count, name: <bdi>{gallery.name}</bdi> }}
        />,
        () => undoBatch(store, changes),
      );
      onClose(true);
    } catch (error) {
      showFailure(i18n.t('Error saving'), error);
      setIsMoving(false);
    }
  }

  return (
    <LargeDialog title={i18n.t('Move to another gallery')} size="md" onClose={() => onClose(false)}>
      <Stack>
        <NativeSelect
          label={i18n.t('Move to')}
          description={i18n.t('The photos go to the end of its gallery, in their order.')}
          data-autofocus
          value={chosen}
          data={[{ value: '', label: i18n.t('Choose a gallery') }, ...galleryOptions(galleries)]}
          onChange={({ target }) => setChosen(target.value)}
        />
        {Object.entries(explanations).map(([obstacle, explain]) => {
          const held = outcomes.filter((outcome) => outcome === obstacle).length;
          return (
            held > 0 &&
            !isMoving && (
              <Alert key={obstacle} color="yellow">
                {explain(held)}
              </Alert>
            )
          );
        })}
        <Group justify="end" gap={6}>
          <Button variant="default" onClick={() => onClose(false)}>
            {i18n.t('Cancel')}
          </Button>
          <Button disabled={!to || count === 0 || isMoving} onClick={() => to && void move(to)}>
            {i18n.t('{count, plural, =0 {Move} one {Move # photo} other {Move # photos}}', {
              count,
            })}
          </Button>
        </Group>
      </Stack>
    </LargeDialog>
  );
}
