// A project of a given size, in both languages, with rows in every table that people fill.
import { translatedColumns, withDigests } from '@joinery/shared/content/translation';
import { sampleContent } from '@joinery/supabase/sample/content/sample-content';
import { withPictures } from '@joinery/supabase/sample/load-sample';
import { many } from '../bench/figures.ts';
import { fillCustomers } from './busy-customers.ts';
import { uploadPicture } from './photos.ts';
import { inventedLanguage, latinSyllables } from './words.ts';

/** These hardly grow with a business, so they have the sample's rows at every size. */
const steadyTables = /^(site_settings|contact_info|about_team|page|maintenance_|home_services)/;

/** Their first bytes are not UTF-8, so that a file which was handled as text shows. */
async function storeTinyFiles(service, total) {
  const urls = [];
  for (let index = 0; index < total; index++) {
    const bytes = Buffer.from(`\xFF\xD8\xFF\0photo ${index}`, 'latin1');
    urls.push(await uploadPicture(service, 'product-gallery', bytes, `${index}.jpg`));
  }
  return urls;
}

const article = ({ words, paragraphs }) =>
  `${paragraphs(3)}<h2>${words(4)}</h2>${paragraphs(4)}<ul>${many(4, () => `<li>${words(8)}</li>`).join('')}</ul>` +
  `<h2>${words(4)}</h2>${paragraphs(4)}<p><strong>${words(3)}</strong> <a href="/contact">${words(2)}</a></p>`;

/** Makes rows. A function among a row's values is called for each language, to write its text. */
export function writer() {
  const english = inventedLanguage('the of and oak door wardrobe walnut', latinSyllables);
  const arabic = inventedLanguage(
    'في من على بلوط باب خزانة جوز والخشب',
    'ت ك ري مو س ن لا ب د ف ش ر حا ج قي',
  );
  function row(table, values) {
    const written = { ...values };
    for (const field of translatedColumns(table)) {
      const write = values[field.column];
      if (typeof write !== 'function') continue;
      Object.assign(written, { [field.column]: write(english), [field.arabic]: write(arabic) });
    }
    return withDigests(table, {}, written);
  }
  return { english, arabic, row };
}

const line = (count) => (language) => language.words(count);
const prose = (count) => (language) => language.paragraphs(count);
const dayBefore = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** The values of a post of 4 kB in each language, for `row`. */
export const postValues = (index) => ({
  title: line(6),
  slug: `post-${index}`,
  date: dayBefore(index + 1),
  author: line(2),
  excerpt: line(25),
  body_content: article,
});

/**
 * At a factor of 1: 20 categories, 500 photos, 100 posts, 10 projects and 500 enquiries. Every
 * cover and other picture is one of those photos. `storePhotos` returns that many addresses.
 */
export async function fillProject(service, factor, storePhotos = storeTinyFiles) {
  const { english, arabic, row } = writer();
  const scaled = (usual) => Math.ceil(usual * factor);
  async function insert(table, rows) {
    const stored = [];
    for (let start = 0; start < rows.length; start += 250) {
      const batch = rows.slice(start, start + 250).map((values) => row(table, values));
      const inserted = service.from(table).insert(batch, { defaultToNull: false });
      stored.push(...(await inserted.select('id').throwOnError()).data.map(({ id }) => id));
    }
    return stored;
  }
  const add = (table, total, make) => insert(table, many(total, make));

  const urls = await storePhotos(service, scaled(500));
  const photo = (index) => urls[index % urls.length];
  const captioned = (index) => ({ image_url: photo(index), alt_text: line(6), caption: line(8) });

  const samples = sampleContent().filter(({ table }) => steadyTables.test(table));
  let used = 0;
  for (const { table, rows } of samples) {
    const pictured = rows.map((sample) => withPictures(sample, async () => photo(used++)));
    await insert(table, await Promise.all(pictured));
  }
  await service
    .from('site_settings')
    .update({ is_arabic_published: true })
    .not('id', 'is', null)
    .throwOnError();

  const products = await add('product_categories', scaled(20), (index) => ({
    category_name: (language) => `${language === english ? 'Category' : 'فئة'} ${index}`,
    category_slug: `category-${index}`,
    category_image_url: photo(index * 25),
    alt_text: line(6),
    materials: line(5),
    lead_time: line(3),
    price_from_fils: 50_000 + index * 1000,
  }));
  const product = (index) => products[index % products.length];
  await add('product_category_details', products.length, (index) => ({
    category_id: product(index),
    description: prose(3),
  }));
  await add('product_gallery', urls.length, (index) => ({
    ...captioned(index),
    category_id: product(Math.floor(index / 25)),
    position: index % 25,
  }));
  const posts = await add('blogs', scaled(100), (index) => ({
    ...postValues(index),
    featured_image_url: photo(index * 5 + 1),
    alt_text: line(6),
    product_id: index % 2 === 0 ? product(index / 2) : null,
  }));
  await add('blogs', scaled(5), (index) => ({
    ...postValues(index),
    slug: `draft-${index}`,
    is_draft: true,
  }));
  const projects = await add('projects', scaled(10), (index) => ({
    title: line(5),
    slug: `project-${index}`,
    story: prose(3),
    place: line(2),
    year: 2026 - (index % 10),
    timbers: line(3),
  }));
  await add('project_gallery', projects.length * 5, (index) => ({
    ...captioned(index * 10 + 2),
    project_id: projects[Math.floor(index / 5)],
    position: index % 5,
  }));
  await add('project_subjects', projects.length, (index) => ({
    project_id: projects[index],
    product_id: product(index * 2),
  }));
  await add('testimonials', scaled(10), (index) => ({
    quote: line(30),
    name: line(2),
    product_id: product(index),
    project_id: projects[index],
  }));
  for (let index = 0; index < scaled(5); index++) {
    const [bytes, key] = [Buffer.from(`%PDF-1.7\n% ${index}\n%%EOF\n`), `${index}.pdf`];
    const file_url = await uploadPicture(service, 'downloads', bytes, key, 'application/pdf');
    await insert('downloads', [{ file_url, title: line(4), product_id: product(index * 4) }]);
  }
  await add('redirects', scaled(20), (index) => ({
    from_path: `/old/page-${index}`,
    to_path: `/blog/post-${index}`,
  }));

  const few = (total) => Math.min(total, products.length);
  await add('home_products', few(8), (index) => ({ category_id: product(index) }));
  await add('home_blog_cards', 3, (index) => ({ blog_id: posts[index] }));
  await add('menu_items', few(5), (index) => ({ menu: 'popular', product_id: product(index) }));
  await add('notices', 1, () => ({ text: line(10) }));
  await add('special_hours', 1, () => ({ label: line(2), starts_on: dayBefore(-10) }));
  await add('page_content', 1, () => ({
    page_slug: 'about',
    section_identifier: 'story',
    content_value: prose(2),
  }));

  await fillCustomers({ service, add, scaled, english, arabic });
}
