import type { TableName } from '@joinery/shared/content/content-types';
import type { Drawing } from '../drawings/kit/sheet.ts';
import type { SampleRow } from '../sample-row.ts';

export interface SampleTable {
  table: TableName;
  rows: SampleRow[];
}

export interface GalleryEntry {
  drawing: Drawing;
  caption: string;
  arabicCaption: string;
}

export function illustratedRow(
  values: SampleRow['values'],
  drawing: Drawing,
  column = 'image_url',
): SampleRow {
  return {
    values: { ...values, alt_text: drawing.altText, alt_text_ar: drawing.arabicAltText },
    pictures: { [column]: drawing },
  };
}

/** A tile or card only repeats its subject, whose Arabic it then shows. */
export function followingRow(values: SampleRow['values'], drawing: Drawing): SampleRow {
  return { values: { ...values, alt_text: drawing.altText }, pictures: { image_url: drawing } };
}

export function galleryRows(parent: Record<string, string>, entries: GalleryEntry[]): SampleRow[] {
  return entries.map(({ drawing, caption, arabicCaption }, index) =>
    illustratedRow({ ...parent, caption, caption_ar: arabicCaption, position: index + 1 }, drawing),
  );
}
