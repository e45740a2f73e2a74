// In the form, a question and its translation are at the same place in their lists, with one key.
import { keyOf, questionPairs } from '@joinery/shared/content/question-pairs';
import type { Fields } from '@joinery/shared/content/rows';
import { asObjects, type StoredObject } from '@joinery/shared/content/stored-json';
import { isEmptyTranslation } from '@joinery/shared/content/translation';
import { pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { isEqual } from 'es-toolkit';
import { asText } from '../fields/field.ts';

type Entry = {
  question: string;
  answer: string;
  key: number | null;
};

function entryOf(words: StoredObject | undefined, key: unknown): Entry {
  return {
    question: asText(words?.['question']),
    answer: asText(words?.['answer']),
    key: typeof key === 'number' ? key : null,
  };
}

/** The Arabic list ends with whatever translates none of the English. */
export function questionLists(page: Fields): Record<'faq' | 'faq_ar', Entry[]> {
  const pairs = questionPairs(page, pageNamed(asText(page['page_name']))?.faq);
  return {
    faq: pairs.flatMap(({ english, key }) => (english ? entryOf(english, key) : [])),
    faq_ar: pairs.flatMap(({ english, arabic, key }) =>
      english || !isEmptyTranslation(arabic) ? entryOf(arabic, key) : [],
    ),
  };
}

function wordsByKey(entries: StoredObject[]): string[] {
  return entries
    .filter((entry) => !isEmptyTranslation(entry))
    .map(({ key, question, answer }) =>
      JSON.stringify([key, asText(question).trim(), asText(answer).trim()]),
    )
    .toSorted();
}

/**
 * The form's changes, with its questions as they are stored. The Arabic list is left out unless its
 * words were edited, since someone else may be writing it. `all` is every value in the form.
 */
export function withSavedQuestions(opened: Fields, all: Fields, touched: Fields): Fields {
  const { faq: _english, faq_ar: _arabic, ...values } = touched;
  const before = questionLists(opened);
  const [english, arabic] = [asObjects(all['faq']), asObjects(all['faq_ar'])];
  // A new question's key was only for the form.
  const keys = new Map(
    english.map(({ key, question }) => [
      key,
      before.faq.some((entry) => entry.key === key) ? key : keyOf({ question }),
    ]),
  );
  if ('faq' in touched)
    values['faq'] = english.map(({ key, ...words }) =>
      keys.get(key) === keyOf(words) ? words : Object.assign(words, { key }),
    );

  const removed = new Set<unknown>(
    before.faq.map(({ key }) => key).filter((key) => !keys.has(key)),
  );
  const [then, now] = [before.faq_ar, arabic].map((entries: StoredObject[]) =>
    wordsByKey(entries.filter(({ key }) => !removed.has(key))),
  );
  if (isEqual(then, now)) return values;
  const saved = arabic.map(({ key, ...words }) =>
    Object.assign(words, { key: keys.get(key) ?? key }),
  );
  return { ...values, faq_ar: saved.length > 0 ? saved : null };
}
