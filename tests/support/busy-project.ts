// A project of a given size, with tiny files that all differ.
import { many } from '../bench/figures.ts';
import { pdf } from './enquiries.ts';
import { uploadPicture } from './photos.ts';

const english = '<p>Oak moves across its grain, so the panel floats in its frame.</p>';
const arabic = '<p>يتمدد خشب البلوط عرضيًا، لذلك يُترك اللوح حرًا في إطاره.</p>';

/** At a factor of 1: 20 categories, 500 photos, 100 posts, and 20 enquiries with all they can have. */
export async function fillProject(service, factor) {
  async function insert(table, rows) {
    const stored = [];
    for (let start = 0; start < rows.length; start += 100) {
      const batch = rows.slice(start, start + 100);
      stored.push(...(await service.from(table).insert(batch).select().throwOnError()).data);
    }
    return stored;
  }

  const urls = [];
  for (let index = 0; index < 500 * factor; index++) {
    // These first bytes are not UTF-8, so that a file which was handled as text shows.
    const bytes = Buffer.from(`\xFF\xD8\xFF\0photo ${index}`, 'latin1');
    urls.push(await uploadPicture(service, 'product-gallery', bytes, `${index}.jpg`));
  }
  const categories = await insert(
    'product_categories',
    many(20 * factor, (index) => ({
      category_name: `Category ${index}`,
      category_name_ar: `فئة ${index}`,
      category_slug: `category-${index}`,
      category_image_url: urls[index * 25],
    })),
  );
  await insert(
    'product_category_details',
    categories.map(({ id }) => ({ category_id: id, description: english, description_ar: arabic })),
  );
  await insert(
    'product_gallery',
    urls.map((image_url, index) => ({
      category_id: categories[Math.floor(index / 25)].id,
      image_url,
      position: index % 25,
      alt_text: 'Oak',
      alt_text_ar: 'بلوط',
    })),
  );
  await insert(
    'blogs',
    many(100 * factor, (index) => ({
      title: `Post ${index}`,
      title_ar: `مقالة ${index}`,
      slug: `post-${index}`,
      body_content: english.repeat(60),
      body_content_ar: arabic.repeat(20),
      featured_image_url: urls[index * 5],
      is_draft: index % 10 === 0,
    })),
  );

  const customer = { name: 'ليلى حسن', phone: '+973 3900 0001', email: 'layla@customer.test' };
  const enquiries = await insert(
    'contact_form_submissions',
    many(20 * factor, (index) => ({
      ...customer,
      subject: 'أبواب',
      message: `ثلاثة أبواب للغرفة ${index}`,
      attachments: [{ name: 'مخطط.pdf', type: 'application/pdf', bytes: 20 + index }],
    })),
  );
  for (const [index, { id }] of enquiries.entries()) {
    await uploadPicture(service, 'enquiries', pdf(20 + index), `${id}/0`, 'application/pdf');
    await uploadPicture(service, 'enquiries', Buffer.from(id), `${id}/site.jpg`);
  }
  await insert(
    'enquiry_notes',
    enquiries.map(({ id }) => ({
      enquiry_id: id,
      body: 'أُخذت المقاسات',
      file_key: `${id}/site.jpg`,
      file_name: 'الموقع.jpg',
    })),
  );
  await insert(
    'quotations',
    enquiries.map(({ id }, index) => ({
      enquiry_id: id,
      lines: [{ description: 'باب من البلوط', quantity: 3000, unit: 'each', price: 142_375 }],
      vat_rate: 1000,
      company: { name: 'The Joinery', phone: '+973 1700 0000' },
      customer,
      sent_at: index % 2 === 0 ? new Date().toISOString() : null,
    })),
  );
}
