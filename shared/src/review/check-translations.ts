// What has no Arabic yet, and what has Arabic that was made from older English.
import { withAliases } from '../content/aliases.ts';
import { publicTables, typeOf, type PublicTableName } from '../content/content-types.ts';
import { ownerOf, parentOf, partOf } from '../content/links.ts';
import type { Fields } from '../content/rows.ts';
import type { Content } from '../content/snapshot.ts';
import { periodOf } from '../content/timing.ts';
import {
  stillRight,
  translatedColumns,
  translationState,
  wordsIn,
  type TranslatedColumn,
} from '../content/translation.ts';
import { openingWords } from '../html/safe-html.ts';
import { photoDescription } from '../photos/gallery-alt.ts';
import { withoutSampleArabic } from '../site/company/sample-name.ts';
import { contentInArabic } from '../site/localise.ts';
import { directionOf } from '../text/direction.ts';
import { shorten } from '../text/stored-text.ts';
import { checkedRows } from './checked-rows.ts';
import type { Checked, Place } from './finding.ts';

/** One field that a translator should look at. */
export interface TranslationGap {
  table: PublicTableName;
  id: string;
  /** The English column. */
  column: string;
  /** How each language starts. Either may be empty. */
  english: string;
  arabic: string;
  place: Place;
  /** For one that is out of date, the update that says it matches the English that was listed. */
  stillRight?: { base: Fields; values: Fields };
}

/** A record as the owner thinks of it: a product with its details and photos, or a page with its copy. */
export interface RecordToTranslate {
  id: string;
  name: string;
  gaps: TranslationGap[];
}

export type TranslationsLeft = Record<'untranslated' | 'outOfDate', RecordToTranslate[]>;

function opening(words: Record<string, string>): string {
  return shorten(openingWords(Object.values(words)[0] ?? ''), 120);
}

/** Whether an Arabic reader would see English here, for want of a translation in this row. */
function needsArabic(
  { table, row }: Checked,
  { column, follows }: TranslatedColumn,
  english: Record<string, string>,
  parent: Fields | undefined,
): boolean {
  // A tile with its subject's words shows its subject's Arabic.
  if (follows && parent && parent[follows] === row[column]) return false;
  if (partOf(table) === 'gallery' && column === 'alt_text')
    if (!photoDescription({ alt_text: row[column] })) return false;
  return Object.values(english).some((text) => directionOf(openingWords(text)) === 'ltr');
}

/** `shown` is the row as the Arabic site has it, which may borrow a translation from another field. */
function gapsIn(
  checked: Checked,
  parent: Fields | undefined,
  shown: Fields | undefined,
): TranslationGap[] {
  const { table, row } = checked;
  return translatedColumns(table).flatMap((field): TranslationGap[] => {
    const { column, digest } = field;
    const state = translationState(table, row, column);
    if (state === undefined || state === 'current') return [];
    const english = wordsIn(table, column, withAliases(table, row)[column]);
    const arabic = wordsIn(table, column, row[field.arabic]);
    const gap = { table, id: row.id, column, english: opening(english), arabic: opening(arabic) };
    if (state === 'out-of-date') {
      const update = { base: { [digest]: row[digest] }, values: stillRight(table, row, column) };
      return [{ ...gap, place: checked.placeOf(field.arabic), stillRight: update }];
    }
    // A hero may lack only some of its lines. Its form opens at the first of those.
    const read = wordsIn(table, column, shown?.[column] ?? null);
    const lacking = Object.entries(english).filter(
      ([name, text]) => !arabic[name] && (read[name] ?? text) === text,
    );
    const line = /^\w+(\.\D\w*)$/.exec(lacking[0]?.[0] ?? '')?.[1] ?? '';
    const words = Object.fromEntries(lacking);
    return needsArabic(checked, field, words, parent)
      ? [
          {
            ...gap,
            english: opening(words),
            arabic: '',
            place: checked.placeOf(field.arabic + line),
          },
        ]
      : [];
  });
}

function recordIdOf({ table, row, placeOf }: Checked): string {
  return ownerOf(table, row)?.id ?? placeOf('').id;
}

/** Within a record its own words come first, then those of its parts, and its photos last. */
function rank(checked: Checked): number {
  if (partOf(checked.table) === 'gallery') return 2;
  return recordIdOf(checked) === checked.row.id ? 0 : 1;
}

/** What every page shows comes first, and then what has a page of its own. */
const tableOrder = publicTables.toSorted((a, b) => importance(a) - importance(b));

function importance(table: PublicTableName): number {
  if (typeOf(table).naturalKey?.length === 0 || table === 'menu_items') return 0;
  if (table === 'pages' || table === 'page_content') return 1;
  return typeOf(table).address ? 2 : 3;
}

export function checkTranslations(stored: Content, now: number): TranslationsLeft {
  const content = withoutSampleArabic(stored);
  const inArabic = contentInArabic(content);
  const shown = new Map(
    publicTables.flatMap((table) => inArabic[table].map((row): [string, Fields] => [row.id, row])),
  );
  const rows = checkedRows(content).filter(({ row }) => (periodOf(row)?.until ?? Infinity) > now);
  const byId = new Map(rows.map(({ row }) => [row.id, row]));
  const ordered = rows.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      tableOrder.indexOf(a.table) - tableOrder.indexOf(b.table) ||
      Number(a.row['position'] ?? 0) - Number(b.row['position'] ?? 0),
  );
  const records = [...Map.groupBy(ordered, recordIdOf)].map(([id, parts]) => ({
    id,
    name: parts[0]?.name ?? '',
    gaps: parts.flatMap((part) => {
      const parent = byId.get(parentOf(part.table, part.row)?.id ?? '');
      return gapsIn(part, parent, shown.get(part.row.id));
    }),
  }));
  const only = (isWanted: (gap: TranslationGap) => boolean): RecordToTranslate[] =>
    records
      .map((record) => ({ ...record, gaps: record.gaps.filter(isWanted) }))
      .filter(({ gaps }) => gaps.length > 0);
  return {
    untranslated: only((gap) => gap.stillRight === undefined),
    outOfDate: only((gap) => gap.stillRight !== undefined),
  };
}
