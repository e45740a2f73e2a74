import { descriptionOf, type Photo, type PhotoUse } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Stack, Text, Title } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { uniqBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { openedFromList } from '../../editor/form-address.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { urlOf } from '../../editor/photos/use-photo-library.ts';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { Link } from '../../ui/router.tsx';
import { Actions } from './actions.tsx';
import classes from './photos.module.css';
import { placeAddress, placeName, placePart } from '../../editor/photos/places.ts';
import type { Replacing } from './use-replacing.ts';

interface PhotoDialogProps {
  path: string | undefined;
  photo: Photo | undefined;
  isUnsent: (photo: Photo) => boolean;
  replacing: Replacing;
  onClose: () => void;
}

/** The device's copy shows at once, and Storage's sharper one covers it if that arrives. */
function Enlarged({ photo, isUnsent }: { photo: Photo; isUnsent: boolean }): ReactNode {
  const [isLoaded, setIsLoaded] = useState(false);
  return (
    <div className={classes.enlarged}>
      <StoredPicture url={urlOf(photo)} alt={photo.description} shape="large" />
      {!isUnsent && (
        <img src={urlOf(photo)} alt="" hidden={!isLoaded} onLoad={() => setIsLoaded(true)} />
      )}
    </div>
  );
}

function Place({ use }: { use: PhotoUse }): ReactNode {
  const description = descriptionOf(use);
  return (
    <Link to={placeAddress(use)} state={openedFromList}>
      <div>
        <bdi className={classes.places}>{placeName(use)}</bdi> <span>{placePart(use)}</span>{' '}
        {description && <bdi>{description}</bdi>}
        {!description && use.alt !== undefined && (
          <span className={classes.lack}>{i18n.t('No description')}</span>
        )}
      </div>
      <IconChevronRight size={20} aria-hidden />
    </Link>
  );
}

/** A replacement reaches the address and the list of photos at different moments. */
function useShownPhoto({ path, photo, replacing }: PhotoDialogProps): Photo | undefined {
  const [last, setLast] = useState(photo);
  if (photo && photo.path !== last?.path) setLast(photo);
  return photo ?? (last && (last.path !== path || replacing.isBusy(last)) ? last : undefined);
}

export function PhotoDialog(props: PhotoDialogProps): ReactNode {
  const { isUnsent, onClose } = props;
  const photo = useShownPhoto(props);
  // The old picture only stands in for its replacement, so nothing can be done to it.
  const replacing = props.photo ? props.replacing : { ...props.replacing, isBusy: () => true };
  return (
    <LargeDialog title={i18n.t('Photo')} onClose={onClose}>
      {photo ? (
        <Stack>
          <Enlarged key={photo.path} photo={photo} isUnsent={isUnsent(photo)} />
          <Actions photos={[photo]} path={photo.path} replacing={replacing} onDeleted={onClose} />
          <Text c="dimmed" aria-live="polite" className={classes.note}>
            {replacing.isBusy(photo)
              ? i18n.t('Preparing the photo...')
              : isUnsent(photo) && i18n.t('This photo has changes waiting on this device.')}
          </Text>
          <Title order={3} size="h5">
            {i18n.t('Where it is used')}
          </Title>
          <ul className={classes.uses}>
            {uniqBy(photo.uses, placeAddress).map((use) => (
              <li key={placeAddress(use)}>
                <Place use={use} />
              </li>
            ))}
          </ul>
        </Stack>
      ) : (
        <Text>{i18n.t('The photo is no longer used anywhere.')}</Text>
      )}
    </LargeDialog>
  );
}
