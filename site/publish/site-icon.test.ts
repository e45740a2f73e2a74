import sharp from 'sharp';
import { expect, test } from 'vitest';
import { makeTabIcon, makeTouchIcon } from './site-icon.ts';

const clear = '#0000';
const plain = (width, height, background) =>
  sharp({ create: { width, height, channels: 4, background } }).png();
const withPatch = async (picture, colour, side, left, top) =>
  picture.composite([{ input: await plain(side, side, colour).toBuffer(), left, top }]).toBuffer();
const pixel = async (png, left, top) =>
  (await sharp(png).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()).toString('hex');

test.each([
  [1200, 2, 'red'],
  [2, 1200, 'red'],
  [1, 1, 'red'],
  [50, 50, clear],
])('a picture of %i by %i in %s gives two square icons', async (width, height, colour) => {
  const picture = await plain(width, height, colour).toBuffer();
  const [tab, touch] = [await makeTabIcon(picture), await makeTouchIcon(picture)];
  expect(await sharp(tab).metadata()).toMatchObject({ width: 96, height: 96 });
  expect(await sharp(touch).metadata()).toMatchObject({ width: 180, height: 180, hasAlpha: false });
});

test.each([
  ['#000000', 'f7f2e9'],
  ['#ffffff', '2b211a'],
])('a small mark in %s on a clear sheet fills the icon, on the ground %s', async (mark, ground) => {
  const picture = await withPatch(plain(600, 200, clear), mark, 40, 20, 20);
  const touch = await makeTouchIcon(picture);
  expect([await pixel(touch, 2, 2), await pixel(touch, 40, 40)]).toEqual([ground, mark.slice(1)]);
});

test('a wide picture is shown whole, unless it has a focal point', async () => {
  const picture = await withPatch(plain(300, 100, '#f00'), '#00f', 100, 200, 0);
  const [whole, cropped] = [
    await makeTabIcon(picture),
    await makeTabIcon(picture, { x: 100, y: 0 }),
  ];
  expect([await pixel(whole, 2, 2), await pixel(whole, 2, 48)]).toEqual(['00000000', 'ff0000ff']);
  expect(await pixel(cropped, 2, 2)).toBe('0000ffff');
});
