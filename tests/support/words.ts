// Text in invented languages of 20,000 words. It is the same on every run.

/** The size of an index depends on how words are spread, so these are spread as a language's are. */
export function inventedLanguage(commonWords, fifteenSyllables) {
  const [common, syllables] = [commonWords.split(' '), fifteenSyllables.split(' ')];
  let seed = 1;
  const words = (count) =>
    Array.from({ length: count }, () => {
      seed = (seed * 48_271) % 2_147_483_647;
      const rank = Math.floor(20_000 ** (seed / 2_147_483_647)) - 1;
      return common[rank] ?? rank.toString(15).replace(/./g, (at) => syllables[parseInt(at, 15)]);
    }).join(' ');
  const paragraphs = (count) => Array.from({ length: count }, () => `<p>${words(60)}</p>`).join('');
  return { words, paragraphs };
}

export const latinSyllables = 'ta ke ri mo su ne la pi do ve sha tre bo ga fin';

export const { words, paragraphs } = inventedLanguage(
  'the of and oak door wardrobe walnut والخشب',
  latinSyllables,
);
