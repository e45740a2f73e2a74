import { publicTables } from '@joinery/shared/content/content-types';
import { stillRight, translationState, withDigests } from '@joinery/shared/content/translation';
import { contentInArabic } from '@joinery/shared/site/localise';
import { expect, test } from 'vitest';
import { questionLists, withSavedQuestions } from './question-lists.ts';

const listOf = (...questions) => questions.map((question) => ({ question, answer: question }));
const blank = Object.fromEntries(publicTables.map((table) => [table, []]));
const onSite = (page) =>
  contentInArabic({ ...blank, pages: [page] }).pages[0].faq.map(({ answer }) => answer);

/** What a form writes, once `edit` has changed its two lists in place. */
function saved(page, edit) {
  const [opened, all] = [questionLists(page), questionLists(page)];
  edit(all);
  const touched = Object.entries(all).filter(
    ([name, list]) => JSON.stringify(list) !== JSON.stringify(opened[name]),
  );
  return withDigests('pages', page, withSavedQuestions(page, all, Object.fromEntries(touched)));
}

function rearrange({ faq, faq_ar }) {
  for (const list of [faq, faq_ar]) list.splice(0, 3, list[2], list[1]);
  faq[0].question = 'Reworded';
}

const plain = { faq: listOf('Oak', 'Ash', 'Elm'), faq_ar: listOf('بلوط', 'مران', 'دردار') };

test.each([
  ['a plain list', plain],
  ['one that the database marked', { ...plain, faq_ar_digest: 'earlier' }],
  ['no Arabic', { faq: plain.faq }],
])('an author and a translator write apart, from %s', (_name, page) => {
  const author = saved(page, rearrange);
  const translator = saved(page, ({ faq_ar }) => (faq_ar[2].answer = 'خشب الدردار'));
  expect([author.faq_ar, translator.faq]).toEqual([undefined, undefined]);
  for (const both of [
    { ...page, ...author, ...translator },
    { ...page, ...translator, ...author },
  ]) {
    const expected = ['خشب الدردار', page.faq_ar ? 'مران' : 'Ash'];
    expect(onSite(both)).toEqual(expected);
    expect(translationState('pages', both, 'faq')).toBe('out-of-date');
    expect(onSite({ ...both, ...stillRight('pages', both, 'faq') })).toEqual(expected);
  }
});

test.each([null, 'earlier'])('a plain list follows its English, with the digest %s', (digest) => {
  const before = { ...plain, faq_ar: [...plain.faq_ar, ...listOf('زان')], faq_ar_digest: digest };
  const page = { ...before, ...saved(before, rearrange) };
  const confirmed = { ...page, ...stillRight('pages', page, 'faq') };
  expect(onSite(confirmed)).toEqual(['دردار', 'مران', 'زان']);
  // The translation of the removed question is kept for the translator.
  expect(questionLists(confirmed).faq_ar[2].answer).toBe('بلوط');
});

test('a translation of the default questions follows them once they are stored', () => {
  const before = { page_name: 'fire-rated-doors-bahrain', faq: null, faq_ar: plain.faq_ar };
  const page = { ...before, ...saved(before, rearrange) };
  expect(onSite(page).slice(0, 2)).toEqual(['دردار', 'مران']);
  expect(onSite(page)).not.toContain('بلوط');
});
