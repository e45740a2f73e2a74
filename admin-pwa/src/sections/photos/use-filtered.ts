import { byPosition } from '@joinery/shared/content/order';
import { belongsTo, isInGallery, type Photo } from '@joinery/shared/content/photo-library';
import { asText } from '../../editor/fields/field.ts';
import { useMatches, type Matches } from '../../ui/lists/use-matches.ts';
import { usePhotosAddress } from './photos-address.ts';
import { placeName, placePart } from '../../editor/photos/places.ts';

function wordsOf({ uses }: Photo): string {
  return uses
    .flatMap((use) => [use.alt, asText(use.row['caption']), placeName(use), placePart(use)])
    .join('\n');
}

/** A product's other pictures, and then its gallery as the site shows it. */
function inPageOrder(photos: Photo[], owner: string): Photo[] {
  return photos
    .map((photo) => {
      const use = photo.uses.find((one) => isInGallery(one) && belongsTo(one, owner));
      return use ? { ...use.row, id: use.id, photo } : { id: '', position: -1, photo };
    })
    .toSorted(byPosition())
    .map(({ photo }) => photo);
}

/** The photos that pass every filter in the address. */
export function useFiltered(
  photos: Photo[],
  owner: string | undefined,
  isUnsent: (photo: Photo) => boolean,
): Matches<Photo> {
  const { get } = usePhotosAddress();
  const [onlyUndescribed, onlyUnsent] = [get('undescribed'), get('unsent')];
  const passing = photos.filter(
    (photo) =>
      (!owner || photo.uses.some((use) => belongsTo(use, owner))) &&
      (!onlyUndescribed || photo.isUndescribed) &&
      (!onlyUnsent || isUnsent(photo)),
  );
  return useMatches(owner ? inPageOrder(passing, owner) : passing, wordsOf, get('words') ?? '');
}
