import sharp from 'sharp';
import { expect, test } from 'vitest';
import { makeSizes, makeSocialCard } from './picture-sizes.ts';

const plain = (width, height, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });

test.each([
  [8000, 2],
  [2, 8000],
  [1, 1],
])('a picture of %i by %i gets its sizes and a social card', async (width, height) => {
  const { files } = await makeSizes(await plain(width, height).png().toBuffer(), 'strip', 80);
  const card = await makeSocialCard([...files.values()][0], { x: 100, y: 100 });
  expect(await sharp(card).metadata()).toMatchObject({ width: 1200, height: 630 });
});

test('a social card keeps the focal point', async () => {
  const half = await plain(300, 60, 'blue').png().toBuffer();
  const picture = await plain(600, 60)
    .composite([{ input: half, left: 300, top: 0 }])
    .png()
    .toBuffer();
  const isRedAt = async (x) => {
    const { dominant } = await sharp(await makeSocialCard(picture, { x, y: 50 })).stats();
    return dominant.r > dominant.b;
  };
  expect([await isRedAt(10), await isRedAt(90)]).toEqual([true, false]);
});

test('a picture whose rows would fill the memory is refused unread', async () => {
  const strip = await plain(200_001, 1).png().toBuffer();
  await expect(makeSizes(strip, 'strip', 80)).rejects.toThrow('over 200,000 pixels');
});
