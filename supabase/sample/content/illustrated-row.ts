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
}

export function illustratedRow(
  values: SampleRow['values'],
  drawing: Drawing,
  column = 'image_url',
): SampleRow {
  return { values: { ...values, alt_text: drawing.altText }, pictures: { [column]: drawing } };
}

export function galleryRows(parent: Record<string, string>, entries: GalleryEntry[]): SampleRow[] {
  return entries.map(({ drawing, caption }, index) =>
    illustratedRow({ ...parent, caption, position: index + 1 }, drawing),
  );
}
