// Text in an invented language of 20,000 words. It is the same on every run.

const common = 'the of and oak door wardrobe walnut والخشب'.split(' ');
const syllables = 'ta ke ri mo su ne la pi do ve sha tre bo ga fin'.split(' ');
let seed = 1;

/** The size of an index depends on how words are spread, so these are spread as a language's are. */
export function words(count) {
  return Array.from({ length: count }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    const rank = Math.floor(20_000 ** (seed / 2_147_483_647)) - 1;
    return common[rank] ?? rank.toString(15).replace(/./g, (at) => syllables[parseInt(at, 15)]);
  }).join(' ');
}

export const paragraphs = (count) =>
  Array.from({ length: count }, () => `<p>${words(60)}</p>`).join('');
