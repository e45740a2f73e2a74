// A site of a given size, written before its stack starts, so that the first publish has no cache.
import sharp from 'sharp';
import { connect } from '../../scripts/connect.ts';
import { parseSettings } from '../../scripts/settings.ts';
import { uploadPicture } from '../support/photos.ts';
import { many } from './figures.ts';

const photosEach = 25;
const paragraph = '<p>Oak moves across its grain, so the panel floats in its frame.</p>';

/** Of the size and format that the admin uploads. */
function asMaster(photo) {
  return sharp(photo)
    .resize(1440, 1080)
    .avif({ quality: 60, effort: 0, chromaSubsampling: '4:2:0' })
    .toBuffer();
}

/** A `free` box changes no pixel, but to a cache the file is another photo. */
function madeUnique(master) {
  return Buffer.concat([master, Buffer.from(`\0\0\0\x2Cfree${crypto.randomUUID()}`, 'latin1')]);
}

export function posts(total, values) {
  return many(total, (index) => ({
    title: `Post ${index}`,
    slug: `post-${index}`,
    body_content: paragraph.repeat(60),
    ...values(index),
  }));
}

/** At a factor of 1: 20 categories, 500 photos and 100 posts. Covers are among those photos. */
export async function fillSite(dataDir, factor, photos) {
  await using owner = new AsyncDisposableStack();
  const { service } = await connect(parseSettings({ DATA_DIR: dataDir }), owner, {
    mayCreate: true,
  });
  const insert = async (table, rows) =>
    (await service.from(table).insert(rows).select().throwOnError()).data;
  const masters = await Promise.all(photos.map(asMaster));
  const urls = [];

  for (let index = 0; index < 20 * factor; index++) {
    const gallery = await Promise.all(
      many(photosEach, (place) => {
        const master = madeUnique(masters[(urls.length + place) % masters.length]);
        return uploadPicture(
          service,
          'product-gallery',
          master,
          `${index}-${place}.avif`,
          'image/avif',
        );
      }),
    );
    urls.push(...gallery);
    const category_name = `Category ${index}`;
    const [{ id: category_id }] = await insert('product_categories', {
      category_name,
      category_slug: `category-${index}`,
      category_image_url: gallery[0],
      alt_text: 'Oak',
    });
    await insert('product_category_details', { category_id, description: paragraph.repeat(10) });
    await insert(
      'product_gallery',
      gallery.map((image_url, position) => ({ category_id, image_url, position, alt_text: 'Oak' })),
    );
    if (index < 8)
      await insert('home_products', { category_id, category_name, image_url: gallery[0] });
  }
  await insert(
    'blogs',
    posts(100 * factor, (index) => ({ featured_image_url: urls[index * 5 + 1], alt_text: 'Oak' })),
  );
}
