// The pictures in one row: in its picture columns, inside its rich text and inside its JSON. One walk
// both finds and changes them, so whatever is listed can also be described, replaced and removed.
import { isEqual, mapValues } from 'es-toolkit';
import { editImages, type PictureEdit } from '../html/edit-images.ts';
import { storagePathOf } from '../photos/storage-path.ts';
import { firstText } from '../text/stored-text.ts';
import { aliases, withAliases } from './aliases.ts';
import {
  arabicColumn,
  columnsOf,
  forEachTable,
  hasColumn,
  type Column,
  type TableName,
} from './content-types.ts';
import { followedValues, withSubjects } from './follow.ts';
import type { Fields } from './rows.ts';
import { asObject, storedJson } from './stored-json.ts';

export interface PictureRow {
  table: TableName;
  /** As it is stored. */
  row: Fields;
  /** The row that it is a part of. A tile with no picture of its own shows this one's. */
  parent?: Fields | undefined;
}

export interface PicturePlace {
  /** The file, as "bucket/key". */
  path: string;
  /** The picture's column, and then its description's if that is another. */
  columns: [string, ...string[]];
  /** Its input's name in the row's form, such as "hero.background_image". */
  field: string;
  /** Undefined if the place cannot hold a description, as the logo's cannot. */
  alt: string | undefined;
  /** Undefined if it cannot hold an Arabic one. A picture in a text has only that text's language. */
  arabicAlt: string | undefined;
}

type PlaceEdit = PictureEdit & { arabicAlt?: string };

export type PictureEditor = (place: PicturePlace) => PlaceEdit | undefined;

/** The keys in a page's JSON that hold a picture, each with the spellings of its description's. */
const jsonPictures: Record<string, [string, ...string[]]> = {
  background_image: ['background_image_alt'],
  image_url: ['alt_text', 'image_alt'],
  image: ['alt_text', 'image_alt'],
};

const holders = forEachTable((table) =>
  columnsOf(table).filter(
    // The Arabic of a JSON column holds only words.
    ({ kind, aliasOf, arabicOf }) =>
      !aliasOf && (kind === 'json' ? !arabicOf : ['picture', 'richText'].includes(kind)),
  ),
);

function editAt(
  url: unknown,
  place: Omit<PicturePlace, 'path'>,
  edit: PictureEditor,
): PlaceEdit | undefined {
  const path = typeof url === 'string' ? storagePathOf(url) : undefined;
  return path === undefined ? undefined : edit({ ...place, path });
}

/** `arabic` is the column's Arabic words, which it changes. What lies deeper has none here. */
function inJson(value: unknown, column: string, edit: PictureEditor, arabic?: Fields): unknown {
  if (Array.isArray(value)) return value.map((item) => inJson(item, column, edit));
  if (typeof value !== 'object' || value === null) return value;
  const object = mapValues(asObject(value), (inner) => inJson(inner, column, edit));
  for (const [key, altKeys] of Object.entries(jsonPictures)) {
    const altKey = altKeys.find((name) => firstText(object[name])) ?? altKeys[0];
    const alt = firstText(object[altKey]) ?? '';
    // A list of cards is edited as one JSON text.
    const field = arabic ? `${column}.${key}` : column;
    const arabicAlt = arabic && (firstText(arabic[altKey]) ?? '');
    const change = editAt(object[key], { columns: [column], field, alt, arabicAlt }, edit);
    if (change?.url !== undefined) object[key] = change.url ?? '';
    const wanted = change?.url === null ? '' : (change?.alt ?? alt);
    if (wanted !== alt) object[altKey] = wanted;
    const wantedArabic = change?.url === null ? '' : (change?.arabicAlt ?? arabicAlt);
    if (arabic && wantedArabic !== arabicAlt) arabic[altKey] = wantedArabic;
  }
  return object;
}

function inColumn(
  { table, row, parent }: PictureRow,
  { column, alt: altColumn, follows }: Column & { kind: 'picture' },
  edit: PictureEditor,
): Fields {
  const own = withAliases(table, row);
  const subject = follows ? parent : undefined;
  const [shown = own] = subject ? withSubjects(table, [row], [subject]) : [];
  const alt = altColumn && (firstText(shown[altColumn]) ?? '');
  const columns: PicturePlace['columns'] = altColumn ? [column, altColumn] : [column];
  const twin = altColumn && hasColumn(table, arabicColumn(altColumn)) && arabicColumn(altColumn);
  const arabicAlt = twin ? (firstText(shown[twin]) ?? '') : undefined;
  const change = editAt(shown[column], { columns, field: column, alt, arabicAlt }, edit);
  if (!change) return {};

  const wanted: Fields = { [column]: change.url };
  const toStore = (text?: string): unknown => (change.url === null || text === '' ? null : text);
  if (altColumn) wanted[altColumn] = toStore(change.alt);
  if (twin) wanted[twin] = toStore(change.arabicAlt);
  // While a tile shows its subject's picture, its null columns stay null and go on following.
  const pathIn = (fields: Fields): unknown => storagePathOf(firstText(fields[column]) ?? '');
  const isFollowing = subject && pathIn(followedValues(table, subject)) === pathIn(shown);
  const values: Fields = {};
  for (const [name, value] of Object.entries(wanted)) {
    const stored = own[name] ?? null;
    // A description of its own does not take its subject's Arabic.
    const isOwn = stored !== null || (name === twin && firstText(own[altColumn ?? '']));
    if (value === undefined || value === stored || (isFollowing && !isOwn)) continue;
    values[name] = value;
    // The other spelling would show through an emptied column.
    const alias = aliases[table][name];
    if (alias && row[alias]) values[alias] = null;
  }
  return values;
}

/** Calls `edit` for each picture in our Storage, and returns the columns that its answers change. */
export function editPictures(holder: PictureRow, edit: PictureEditor): Fields {
  const values: Fields = {};
  for (const field of holders[holder.table]) {
    const { column } = field;
    const stored = holder.row[column];
    if (field.kind === 'picture') Object.assign(values, inColumn(holder, field, edit));
    else if (field.kind === 'json') {
      const json = storedJson(stored ?? null);
      const words = asObject(storedJson(holder.row[arabicColumn(column)] ?? null));
      const arabic = { ...words };
      const edited = inJson(json, column, edit, arabic);
      if (!isEqual(edited, json)) values[column] = edited;
      if (field.translated && !isEqual(arabic, words)) values[arabicColumn(column)] = arabic;
    } else if (typeof stored === 'string') {
      const edited = editImages(stored, (url, alt) => {
        const words = field.arabicOf
          ? { alt: undefined, arabicAlt: alt }
          : { alt, arabicAlt: undefined };
        const change = editAt(url, { ...words, field: column, columns: [column] }, edit);
        return change && field.arabicOf ? { ...change, alt: change.arabicAlt } : change;
      });
      if (edited !== stored) values[column] = firstText(edited) ?? null;
    }
  }
  return values;
}

export function picturesIn(holder: PictureRow): PicturePlace[] {
  const places: PicturePlace[] = [];
  editPictures(holder, (place) => void places.push(place));
  return places;
}
