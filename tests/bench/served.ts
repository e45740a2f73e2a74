// What a visitor is really given. No time is reported until one of these has seen the result.
import assert from 'node:assert/strict';
import sharp from 'sharp';
import { isPublished } from '../support/stack.ts';
import { timed, until } from './figures.ts';

export const untilPublished = (stack) => until(() => isPublished(stack), 100);

/** Each kind of edit: its row, its column, and the pages that must show it. */
export const edits = {
  'A post’s title': {
    table: 'blogs',
    find: (rows) => rows.eq('slug', 'post-0'),
    change: (_, words) => ({ title: words }),
    pages: ['/blog/post-0', '/blog', '/'],
  },
  'A post’s body': {
    table: 'blogs',
    find: (rows) => rows.eq('slug', 'post-50'),
    change: (row, words) => ({ body_content: `<p>${words}</p>${row.body_content}` }),
    pages: ['/blog/post-50'],
  },
  'A caption': {
    table: 'product_gallery',
    find: (rows, category) => rows.eq('category_id', category).eq('position', 1),
    change: (_, words) => ({ caption: words }),
    pages: ['/product/category-10'],
  },
  'A product’s text': {
    table: 'product_category_details',
    find: (rows, category) => rows.eq('category_id', category),
    change: (row, words) => ({ description: `<p>${words}</p>${row.description}` }),
    pages: ['/product/category-10'],
  },
};

const one = async (query) => (await query.single().throwOnError()).data;

export async function categoryId(stack, index) {
  const categories = stack.service().from('product_categories').select('id');
  return (await one(categories.eq('category_slug', `category-${index}`))).id;
}

/** Returns a function that makes the edit, and resolves to the time from the write until it is served. */
export async function prepareEdit(stack, { table, find, change, pages }) {
  const service = stack.service();
  const row = await one(find(service.from(table).select(), await categoryId(stack, 10)));
  const words = `Edit ${crypto.randomUUID().slice(0, 8)}`;
  const isShownAt = async (path) => (await stack.html(path)).includes(words);
  return async () => {
    const time = await timed(async () => {
      await service.from(table).update(change(row, words)).eq('id', row.id).throwOnError();
      await until(() => isShownAt(pages[0]), 10);
    });
    for (const path of pages) assert(await isShownAt(path), `${path} lacks the edit.`);
    return time;
  };
}

/**
 * Fails unless each of these gallery rows is on its product's page, in sizes that are all served.
 * Returns each row's sizes, such as "heif 400".
 */
export async function shownSizes(stack, rows) {
  const sizes = [];
  for (const [id, gallery] of Map.groupBy(rows, (row) => row.category_id)) {
    const product = await one(stack.service().from('product_categories').select().eq('id', id));
    const page = `/product/${product.category_slug}`;
    const pictures = (await stack.html(page)).match(/<picture.*?<\/picture>/gs);
    for (const row of gallery) {
      // A photo that is also the cover is shown once, as the cover.
      const { alt_text } = row.image_url === product.category_image_url ? product : row;
      const markup = pictures?.findLast((picture) => picture.includes(`alt="${alt_text}"`));
      assert(markup, `${page} does not show the photo “${alt_text}”.`);
      const files = [...new Set(markup.match(/\/pictures\/[\w.-]+/g))].map(async (path) => {
        const { format, width } = await sharp(await (await stack.get(path)).bytes()).metadata();
        return `${format} ${width}`;
      });
      sizes.push((await Promise.all(files)).toSorted());
    }
  }
  return sizes;
}
