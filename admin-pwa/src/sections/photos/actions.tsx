import type { Photo } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import { ReplaceButton } from '../../editor/photos/replace-button.tsx';
import { askToDeletePhotos } from './ask-to-delete.tsx';
import { usePhotosAddress } from './photos-address.ts';
import classes from './photos.module.css';
import type { Replacing } from './use-replacing.ts';

interface ActionsProps {
  photos: Photo[];
  /** The open photo's path. Without one, the actions are for the selection. */
  path?: string;
  replacing: Replacing;
  onDeleted: () => void;
}

/** What can be done to the open photo, or to the selected ones. */
export function Actions({ photos, path, replacing, onDeleted }: ActionsProps): ReactNode {
  const store = useStore();
  const address = usePhotosAddress();
  const canMove = useRole() !== 'photos';
  const only = photos.length === 1 ? photos[0] : undefined;
  const look = { variant: 'default', px: 'xs', disabled: photos.some(replacing.isBusy) };
  return (
    <div className={classes.actions}>
      <Button {...look} onClick={() => address.open('describe', path)}>
        {i18n.t('Describe')}
      </Button>
      {only && (
        <ReplaceButton {...look} onFile={(file) => replacing.replace(only, file)}>
          {i18n.t('Replace')}
        </ReplaceButton>
      )}
      {canMove && (
        <Button {...look} onClick={() => address.open('move', path)}>
          {i18n.t('Move')}
        </Button>
      )}
      <Button {...look} onClick={() => askToDeletePhotos(store, photos, onDeleted)}>
        {i18n.t('Delete')}
      </Button>
    </div>
  );
}
