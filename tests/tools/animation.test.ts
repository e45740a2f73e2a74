import { isAnimated } from '@joinery/shared/photos/animation';
import sharp from 'sharp';
import { expect, test } from 'vitest';

const frame = (background) =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();
const frames = await Promise.all(['red', 'blue'].map(frame));

test.each(['gif', 'webp'])('an animated %s is told from a still one', async (format) => {
  const save = (image) => image.withIccProfile('srgb').toFormat(format).toBuffer();
  expect(isAnimated(await save(sharp(frames, { join: { animated: true } })), format)).toBe(true);
  expect(isAnimated(await save(sharp(frames[0])), format)).toBe(false);
});

test('a PNG is animated if it announces more than one frame, and may be cut short', () => {
  const [still] = frames;
  const chunk = Buffer.from('\0\0\0\x08acTL\0\0\0\x02\0\0\0\0crc!', 'latin1');
  const animated = Buffer.concat([still.subarray(0, 33), chunk, still.subarray(33)]);
  const files = [animated, still, animated.subarray(0, 42)];
  expect(files.map((file) => isAnimated(file, 'png'))).toEqual([true, false, false]);
});
