import type { GalleryItem } from '@joinery/shared/site/pages/gallery';
import { useLingui } from '@lingui/react';
import type { CSSProperties, ReactNode } from 'react';
import { placesInRows } from './gallery-rows.ts';
import { IconButton } from './icon.tsx';
import { Framed } from './picture.tsx';
import { Section } from './section.tsx';

/** Filled by `client/lightbox.ts`. Without script, each picture links to its own file. */
export function Lightbox(): ReactNode {
  const { i18n } = useLingui();
  return (
    <dialog className="lightbox dark" aria-label={i18n.t('Enlarged picture')}>
      <IconButton icon="close" value="close" label={i18n.t('Close')} />
      <IconButton icon="next" value="previous" label={i18n.t('Previous picture')} />
      <IconButton icon="next" value="next" label={i18n.t('Next picture')} />
      <div className="lightbox-stage" />
      <p aria-live="polite" />
    </dialog>
  );
}

export function ratioOf({ picture }: GalleryItem): number {
  return Math.min(3, Math.max(0.5, picture ? picture.width / picture.height : 4 / 3));
}

export function ratioStyle(ratio: number): CSSProperties & { '--ratio': string } {
  return { '--ratio': ratio.toFixed(3) };
}

interface PhotoProps {
  item: GalleryItem;
  sizes: string;
  loading?: 'first' | 'lazy';
  style?: Record<`--${string}`, string>;
}

/** A picture and its caption. Inside a `.gallery`, it opens in the lightbox. */
export function Photo({ item, style, ...loading }: PhotoProps): ReactNode {
  const { picture, caption } = item;
  const framed = <Framed picture={picture} {...loading} />;
  return (
    <figure style={{ ...ratioStyle(ratioOf(item)), ...style }}>
      {picture ? <a href={picture.src}>{framed}</a> : framed}
      {caption && <figcaption dir="auto">{caption}</figcaption>}
    </figure>
  );
}

interface PhotoRowsProps {
  items: GalleryItem[];
  /** True in a column of about half the page's width. */
  isNarrow?: boolean;
}

export function PhotoRows({ items, isNarrow = false }: PhotoRowsProps): ReactNode {
  const places = placesInRows(items, ratioOf, isNarrow ? 2.2 : 3.2);
  const [rem, vw] = isNarrow ? [48, 56] : [80, 92];
  return (
    <div className="gallery rows">
      {places.map(({ item, share, count }, index) => (
        <Photo
          // oxlint-disable-next-line react/no-array-index-key -- rendered once, and pictures can repeat
          key={index}
          item={item}
          sizes={`(min-width: 86em) ${Math.round(share * rem)}rem, (min-width: 56em) ${Math.round(share * vw)}vw, 100vw`}
          style={{ '--share': share.toFixed(3), '--in-row': String(count) }}
        />
      ))}
    </div>
  );
}

interface GalleryProps {
  title: string;
  items: GalleryItem[];
  /** False where another gallery of the page has it. */
  hasLightbox?: boolean;
}

export function Gallery({ title, items, hasLightbox = true }: GalleryProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <PhotoRows items={items} />
      {hasLightbox && <Lightbox />}
    </Section>
  );
}
