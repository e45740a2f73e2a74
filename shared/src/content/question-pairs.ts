// Which Arabic question translates which English one. They are paired by key and not by place, so
// whoever reorders, rewords or removes the English never has to write `faq_ar`.
import { v3 } from 'uuid';
import type { Fields } from './rows.ts';
import { asObjects, storedJson, type StoredObject } from './stored-json.ts';

export interface QuestionPair {
  /** Null for a question that only the Arabic has. */
  key: number | null;
  /** Missing if it was removed, or if there never was one. */
  english?: StoredObject | undefined;
  arabic?: StoredObject | undefined;
}

/** As many as a digest has room for. */
const mostKeys = 100;

/** A key is made from the question's words, so it is stored only once they have been reworded. */
export function keyOf({ key, question }: StoredObject): number {
  if (typeof key === 'number') return key;
  const words = typeof question === 'string' ? question.trim() : '';
  return Number.parseInt(v3(words, v3.URL).slice(0, 8), 16);
}

function entriesIn(stored: unknown): StoredObject[] {
  return asObjects(storedJson(stored ?? null));
}

/**
 * The table API, the import and the model write a plain list, with no keys, in the order of the
 * English. So its digest ends with the keys in that order, which a later digest takes over.
 */
export function orderNote(digest: unknown, english: unknown): string {
  const keys = entriesIn(english).slice(0, mostKeys).map(keyOf);
  return noteIn(digest) ?? `:${keys.map((key) => key.toString(36)).join(',')}`;
}

function noteIn(digest: unknown): string | undefined {
  return typeof digest === 'string' ? /:.*/.exec(digest)?.[0] : undefined;
}

/** Whether the Arabic is a plain list that nothing but its order ties to the English. */
export function isPairedByPlace({ faq_ar, faq_ar_digest }: Fields): boolean {
  return !noteIn(faq_ar_digest) && entriesIn(faq_ar).every((entry) => !('key' in entry));
}

/**
 * A page's English questions in order, and then the Arabic that translates none of them. `defaults`
 * are the questions that the page has until its own are stored.
 */
export function questionPairs(page: Fields, defaults: unknown): QuestionPair[] {
  const english = asObjects(storedJson(page['faq'] ?? null) ?? defaults);
  const noted = noteIn(page['faq_ar_digest'])?.match(/\w+/g);
  const order =
    noted?.map((key) => Number.parseInt(key, 36)) ??
    (noted === null ? asObjects(defaults) : english).map(keyOf);
  const left = entriesIn(page['faq_ar']).map((arabic, place) => {
    const { key = order[place] } = arabic;
    return { key: typeof key === 'number' ? key : null, arabic };
  });
  const pairs = english.map((entry): QuestionPair => {
    const key = keyOf(entry);
    const place = left.findIndex((one) => one.key === key);
    return {
      key,
      english: entry,
      arabic: place < 0 ? undefined : left.splice(place, 1)[0]?.arabic,
    };
  });
  return [...pairs, ...left];
}
