import sharp from 'sharp';
import { expect, test } from 'vitest';
import { convertToSrgb, primariesOf } from './heic-colour.ts';

const colours = [200, 30, 40, 40, 160, 70, 30, 60, 180, 150, 100, 60, 128, 128, 128, 255, 255, 255];
const swatch = () => sharp(Buffer.from(colours), { raw: { width: 6, height: 1, channels: 3 } });
const fileOf = (...boxes) => new Uint8Array(Buffer.concat(boxes)).buffer;
const nclx = (number) => Buffer.from([...Buffer.from('colrnclx'), 0, number, 0, 13, 0, 6, 128]);
const profile = (icc) => Buffer.concat([Buffer.from('colrprof'), icc]);

/** The swatch's numbers in a colour space, and its profile, as libvips works them out. */
async function swatchIn(space) {
  const png = await swatch().withIccProfile(space).png().toBuffer();
  const pixels = await sharp(png, { ignoreIcc: true }).ensureAlpha().raw().toBuffer();
  return { pixels, icc: (await sharp(png).metadata()).icc };
}
const [p3, srgb] = await Promise.all(['p3', 'srgb'].map(swatchIn));

test.each([
  ['a Display P3 profile', p3, [profile(p3.icc)]],
  ['Display P3 by number', p3, [nclx(12)]],
  ['a profile and an unspecified number', p3, [nclx(2), profile(p3.icc)]],
  ['a grey profile as well', p3, [profile(Buffer.alloc(140)), profile(p3.icc)]],
  ['an sRGB profile', srgb, [profile(srgb.icc)]],
])('a file with %s keeps its colours', (_name, { pixels }, boxes) => {
  const converted = Uint8ClampedArray.from(pixels);
  convertToSrgb(converted, primariesOf(fileOf(...boxes)));
  const shown = converted.filter((_, place) => place % 4 < 3);
  expect(Math.max(...colours.map((value, place) => Math.abs(value - shown[place])))).toBeLessThan(
    4,
  );
});

test('a file that is sRGB by number, or whose profile is cut short, is left as it is', () => {
  expect(primariesOf(fileOf(nclx(1)))).toBeUndefined();
  expect(primariesOf(fileOf(profile(p3.icc.subarray(0, 100))))).toBeUndefined();
});
