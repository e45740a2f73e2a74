import { parentOf } from '@joinery/shared/content/links';
import { byPosition } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { photoDescription } from '@joinery/shared/photos/gallery-alt';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Trans } from '@lingui/react';
import { Button, Group, Text, Title } from '@mantine/core';
import { uniq } from 'es-toolkit';
import type { MouseEvent, ReactNode } from 'react';
import type { TableRow } from '../../data/store/use-awaiting.ts';
import { useStore } from '../../data/store/use-store.ts';
import { usePeople } from '../../data/use-role.ts';
import { openedFromList } from '../../editor/form-address.ts';
import { asText } from '../../editor/fields/field.ts';
import { useGalleries } from '../../editor/gallery/galleries.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { Link } from '../../ui/router.tsx';
import { decidePhotos, type HeldPhoto, type Verdict } from './decide-photos.ts';
import classes from './review.module.css';
import { ToDoList } from './to-do.tsx';

/** "All" is those that are shown, so that nothing is published unseen. */
const shownLimit = 100;

interface VerdictsProps {
  photos: HeldPhoto[];
  words: Record<Verdict, string>;
  /** What a screen reader says, where the words alone would not tell one button from the next. */
  names?: Record<Verdict, string>;
}

function Verdicts({ photos, words, names }: VerdictsProps): ReactNode {
  const store = useStore();
  // The second half of a double tap would land on the photo that has taken this one's place.
  const decide = (verdict: Verdict) => (event: MouseEvent) =>
    event.detail > 1 ? undefined : decidePhotos(store, photos, verdict);
  return (
    <Group gap={6} wrap="nowrap" className={classes.verdicts}>
      <Button variant="default" px="xs" aria-label={names?.reject} onClick={decide('reject')}>
        {words.reject}
      </Button>
      <Button px="xs" aria-label={names?.approve} onClick={decide('approve')}>
        {words.approve}
      </Button>
    </Group>
  );
}

function Tile({ photo, number }: { photo: HeldPhoto; number: number }): ReactNode {
  const { row, gallery } = photo;
  const taker = usePeople()?.find(({ id }) => id === row['added_by'])?.name;
  const url = asText(row['image_url']);
  const name = i18n.t('Photo {number, number} of {gallery}', { number, gallery });
  const query = new URLSearchParams({ photo: storagePathOf(url) ?? '' });
  // Approving publishes the words too, so they are shown in both languages.
  const words = [photoDescription(row), row['caption'], row['alt_text_ar'], row['caption_ar']];
  return (
    <li>
      <Link to={`${adminPath}/photos?${query.toString()}`} state={openedFromList}>
        <StoredPicture url={url} alt={name} shape="tile" />
      </Link>
      <div>
        {uniq(words.map(asText).filter(Boolean)).map((text) => (
          <Text key={text} size="sm" dir="auto">
            {text}
          </Text>
        ))}
        {taker && (
          <Text size="sm" c="dimmed">
            <Trans id="Taken by {name}" values={{ name: <bdi>{taker}</bdi> }} />
          </Text>
        )}
      </div>
      <Verdicts
        photos={[photo]}
        words={{ approve: i18n.t('Approve'), reject: i18n.t('Reject') }}
        names={{
          approve: i18n.t('Approve {name}', { name }),
          reject: i18n.t('Reject {name}', { name }),
        }}
      />
    </li>
  );
}

export function HeldPhotos({ rows }: { rows: TableRow[] }): ReactNode {
  const galleries = useGalleries();
  if (!galleries) return null;
  const byParent = Map.groupBy(rows, ({ table, row }) => parentOf(table, row)?.id);
  const inOrder = byPosition();
  const photos = galleries.flatMap(({ id, name }) =>
    (byParent.get(id) ?? [])
      .toSorted((first, second) => inOrder(first.row, second.row))
      .map((held): HeldPhoto => ({ ...held, galleryId: id, gallery: name })),
  );
  const shown = photos.slice(0, shownLimit);
  const count = shown.length;
  if (count === 0) return null;

  return (
    <ToDoList title={i18n.t('Photos waiting for approval')}>
      {count > 1 && (
        <Verdicts
          photos={shown}
          words={{
            approve: i18n.t('Approve all {count, number}', { count }),
            reject: i18n.t('Reject all {count, number}', { count }),
          }}
        />
      )}
      {[...Map.groupBy(shown, ({ galleryId }) => galleryId)].map(([id, group]) => (
        <div key={id} className={classes.held}>
          <Title order={4} size="h5">
            <bdi>{group[0]?.gallery}</bdi>
          </Title>
          <ul>
            {group.map((photo, index) => (
              <Tile key={photo.row.id} photo={photo} number={index + 1} />
            ))}
          </ul>
        </div>
      ))}
      {photos.length > count && (
        <Text c="dimmed">
          {i18n.t('{count, number} more follow these.', { count: photos.length - count })}
        </Text>
      )}
    </ToDoList>
  );
}
