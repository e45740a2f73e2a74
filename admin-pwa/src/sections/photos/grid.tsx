import type { Photo } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Loader, UnstyledButton } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { urlOf } from '../../editor/photos/use-photo-library.ts';
import classes from './photos.module.css';
import { photoName, placeNames } from '../../editor/photos/places.ts';
import { formatList } from '../../ui/formats.ts';
import { useFirstScreenful } from '../../ui/lists/use-first-screenful.ts';
import { useNotes } from './use-notes.ts';
import type { Selection } from './use-selection.ts';

interface GridProps {
  photos: Photo[];
  selection: Selection;
  isUnsent: (photo: Photo) => boolean;
  isBusy: (photo: Photo) => boolean;
  onOpen: (photo: Photo) => void;
}

/** Moves the focus to the same control of the tile that an arrow key points to. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { key, currentTarget: control } = event;
  const grid = control.closest('ul');
  if (!grid || event.altKey || event.metaKey) return;
  const { gridTemplateColumns, direction } = getComputedStyle(grid);
  const [row, along] = [gridTemplateColumns.split(' ').length, direction === 'rtl' ? -1 : 1];
  const step = { ArrowRight: along, ArrowLeft: -along, ArrowDown: row, ArrowUp: -row }[key];
  if (step === undefined) return;
  event.preventDefault();
  const controls = [...grid.querySelectorAll<HTMLElement>(control.tagName)];
  controls[controls.indexOf(control) + step]?.focus();
}

interface TileProps extends GridProps {
  photo: Photo;
  note: string | undefined;
  tabIndex: number;
}

function Tile(props: TileProps): ReactNode {
  const { photo, note, selection, tabIndex } = props;
  const isSelected = selection.has(photo);

  function toggle({ detail, shiftKey }: MouseEvent): void {
    // The second half of a double tap would take back the first.
    if (detail !== 2) selection.toggle(photo, shiftKey);
  }
  /** Once a photo is selected, a tap anywhere on a tile selects. Enter still opens. */
  function press(event: MouseEvent): void {
    if (selection.photos.length > 0 && event.detail > 0) toggle(event);
    else if (event.detail !== 2) props.onOpen(photo);
  }

  return (
    <>
      <input
        type="checkbox"
        className={classes.tick}
        aria-label={i18n.t('Select {name}', { name: photoName(photo) })}
        checked={isSelected}
        readOnly
        tabIndex={tabIndex}
        onKeyDown={moveFocus}
        onClick={toggle}
      />
      <IconCheck className={classes.tickMark} stroke={3} aria-hidden />
      <UnstyledButton
        className={classes.tile}
        data-selected={isSelected || undefined}
        tabIndex={tabIndex}
        onKeyDown={moveFocus}
        onClick={press}
      >
        <StoredPicture url={urlOf(photo)} alt="" shape="tile" />
        <bdi className={classes.places}>{formatList(placeNames(photo), 'unit')}</bdi>{' '}
        {photo.isUndescribed ? (
          <span className={classes.lack}>{i18n.t('No description')}</span>
        ) : (
          <bdi>{photo.description}</bdi>
        )}{' '}
        {note && <span className={classes.unsent}>{note}</span>}
        {props.isBusy(photo) && <Loader className={classes.busy} />}
      </UnstyledButton>
    </>
  );
}

/** Tab stops at one tile, and the arrow keys reach the others. */
export function Grid(props: GridProps): ReactNode {
  const { photos } = props;
  const drawn = useFirstScreenful(photos, 24);
  const [focused, setFocused] = useState<string>();
  const noteOn = useNotes(photos, props.isUnsent);
  const current = photos.find(({ path }) => path === focused) ?? photos[0];
  return (
    <ul className={classes.grid} aria-label={i18n.t('Photos')}>
      {drawn.map((photo) => (
        <li key={photo.path} onFocusCapture={() => setFocused(photo.path)}>
          <Tile
            {...props}
            photo={photo}
            note={noteOn(photo)}
            tabIndex={photo === current ? 0 : -1}
          />
        </li>
      ))}
    </ul>
  );
}
