import { byPosition } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import { photoDescription } from '../../photos/gallery-alt.ts';
import type { Picture } from '../../photos/picture.ts';
import { firstText } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';

export interface GalleryItem {
  picture: Picture | undefined;
  caption: string | undefined;
}

type PhotoRow = Pick<Row<'page_gallery'>, 'image_url' | 'alt_text' | 'caption'>;

/** `name` describes a photo that has no words of its own. */
export function galleryOf(context: SiteContext, rows: PhotoRow[], name: string): GalleryItem[] {
  const { i18n } = context;
  return rows.map((row, index) => ({
    picture: context.picture(
      row.image_url,
      firstText(photoDescription(row), row.alt_text) ??
        i18n.t('{name}, picture {number}', { name, number: index + 1 }),
    ),
    caption: firstText(row.caption),
  }));
}

/** A page's gallery, without any picture that cannot be used. */
export const pageGallery = remembered(
  (context: SiteContext, pageName: string, name: string): GalleryItem[] => {
    const { pages, page_gallery: photos } = context.content;
    const id = pages.find(({ page_name }) => page_name === pageName)?.id;
    const rows = photos.filter(({ page_id }) => page_id === id).toSorted(byPosition());
    return galleryOf(context, rows, name).filter(({ picture }) => picture);
  },
);

/** The main picture and then the gallery. If it is in the gallery too, it is shown only once. */
export function photosOf(picture: Picture | undefined, gallery: GalleryItem[]): GalleryItem[] {
  if (!picture) return gallery;
  const same = gallery.find((item) => item.picture?.src === picture.src);
  return [{ picture, caption: same?.caption }, ...gallery.filter((item) => item !== same)];
}
