import sharp from 'sharp';

const colours = { red: [190, 40, 30], blue: [30, 60, 180] };

/** A grainy picture, red on the left and blue on the right, so a test can tell which way is up. */
export function twoTone(width, height) {
  const pixels = Buffer.alloc(width * height * 3);
  let seed = 1;
  for (let index = 0; index < width * height; index++) {
    const colour = index % width < width / 2 ? colours.red : colours.blue;
    seed = (seed * 48_271) % 2_147_483_647;
    const grain = (seed % 41) - 20;
    for (let channel = 0; channel < 3; channel++)
      pixels[index * 3 + channel] = colour[channel] + grain;
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/**
 * 12 megapixels, taken with the phone upright, with the place in its metadata. Red is on top. It has
 * no fine grain, which is slow to encode.
 */
export function phonePhoto() {
  return twoTone(80, 60)
    .resize(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '26/1 8/1 0/1' } })
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** "red" or "blue" for the top left, top right, bottom left and bottom right. */
export async function cornerColours(image) {
  const data = await sharp(image).resize(8, 8, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  return [0, 7, 56, 63].map((pixel) =>
    Object.keys(colours).find((name) =>
      colours[name].every((value, channel) => Math.abs(data[pixel * 3 + channel] - value) < 30),
    ),
  );
}

export async function uploadPicture(
  client,
  bucket,
  bytes,
  key = `${crypto.randomUUID()}.jpg`,
  contentType = 'image/jpeg',
) {
  const files = client.storage.from(bucket);
  const { error } = await files.upload(key, bytes, { contentType });
  if (error) throw error;
  return files.getPublicUrl(key).data.publicUrl;
}
