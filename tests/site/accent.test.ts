// The grounds are read from the style sheet, and contrast is worked out here from WCAG's formula, so
// the test shares neither with the code that derives the shades.
import { readFileSync } from 'node:fs';
import { accentOf, defaultAccent } from '@joinery/shared/site/company/accent';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const tokens = readFileSync(new URL('../../site/styles/tokens.css', import.meta.url), 'utf8');
const token = (name) => new RegExp(`--${name}: (#\\w{6});`).exec(tokens)[1];
const channels = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
const hexOf = (values) => `#${Buffer.from(values).toString('hex')}`;

function luminance(hex) {
  const [red, green, blue] = channels(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair) {
  const [darker, lighter] = pair.map(luminance).toSorted((first, second) => first - second);
  return (lighter + 0.05) / (darker + 0.05);
}

function pairsOf({ main, hover, light }) {
  const veiled = hexOf(channels(main).map((value) => Math.round(value * 0.92 + 255 * 0.08)));
  return {
    'a link or focus ring on paper': [main, token('paper')],
    'the same in the header, drawer and panels': [main, token('paper-raised')],
    'the same in a tinted section': [main, token('paper-tinted')],
    'a button, and the closing section': ['#ffffff', main],
    'a button under the pointer': ['#ffffff', hover],
    'the closing section’s outlined button under the pointer': ['#ffffff', veiled],
    'a link or focus ring in the footer, top bar and dark sections': [light, token('umber')],
  };
}

test('the default shades are the style sheet’s', () => {
  const [main, hover, light] = ['timber', 'timber-deep', 'timber-light'].map(token);
  expect(defaultAccent).toEqual({ main, hover, light });
});

test('any colour gives shades that meet WCAG AA wherever the site uses them', async () => {
  const hard = ['#ffffff', '#ffff00', '#000000', '#808080', '#0000ff', '#00ff00', '#ff0000'];
  await fc.assert(
    fc.property(fc.uint8Array({ minLength: 3, maxLength: 3 }).map(hexOf), (chosen) => {
      const accent = accentOf(chosen) ?? defaultAccent;
      expect(Object.values(accent).join('')).toMatch(/^(#[\da-f]{6}){3}$/);
      for (const [use, pair] of Object.entries(pairsOf(accent)))
        expect(contrast(...pair), use).toBeGreaterThanOrEqual(4.5);
      expect(contrast(accent.main, accent.hover)).toBeGreaterThan(1.1);
      // A colour that can be read is left alone, and any other is darkened only as far as it must be.
      if (contrast(chosen, token('paper-tinted')) >= 4.5) expect(accent.main).toBe(chosen);
      else expect(contrast(accent.main, token('paper-tinted'))).toBeLessThan(4.8);
    }),
    { seed: 1, numRuns: 2000, examples: [...hard, defaultAccent.main].map((hex) => [hex]) },
  );
});
