// The private tables of a busy project.
import { pdf } from './enquiries.ts';
import { uploadPicture } from './photos.ts';

const statuses = ['new', 'contacted', 'quoted', 'quoted', 'won', 'lost', 'won', 'contacted'];
const sources = ['website', 'website', 'call', 'whatsapp', 'walk-in', 'referral', 'website'];
const hour = 3_600_000;

/** Two years of enquiries. Half have a note, two in five a quotation, and one in 50 has files. */
export async function fillCustomers({ service, add, scaled, english, arabic }) {
  const total = scaled(500);
  const now = Date.now();
  const moment = (index, hoursLater) =>
    new Date(now - (48 + (index / total) * 730 * 24 - hoursLater) * hour).toISOString();
  const languageOf = (index) => (index % 3 === 0 ? arabic : english);
  const hasFiles = (index) => index % 50 === 0;
  const customers = Array.from({ length: total }, (_, index) => ({
    name: languageOf(index).words(2),
    phone: `+973 ${39_000_000 + index}`,
    email: `customer-${index}@customer.test`,
  }));

  const enquiries = await add('contact_form_submissions', total, (index) => ({
    ...customers[index],
    subject: languageOf(index).words(4),
    message: languageOf(index).words(40),
    language: languageOf(index) === arabic ? 'ar' : 'en',
    product: `Category ${index % scaled(20)}`,
    source: sources[index % sources.length],
    status: statuses[index % statuses.length],
    submitted_at: moment(index, 0),
    replied_at: index % statuses.length === 0 ? null : moment(index, 1 + (index % 20)),
    is_read: index > 10,
    attachments: hasFiles(index)
      ? [{ name: 'مخطط.pdf', type: 'application/pdf', bytes: 20 + index }]
      : [],
  }));
  for (const [index, id] of enquiries.entries()) {
    if (!hasFiles(index)) continue;
    await uploadPicture(service, 'enquiries', pdf(20 + index), `${id}/0`, 'application/pdf');
    await uploadPicture(service, 'enquiries', Buffer.from(id), `${id}/site.jpg`);
  }
  await add('enquiry_notes', scaled(250), (half) => ({
    enquiry_id: enquiries[half * 2],
    body: languageOf(half * 2).words(15),
    ...(hasFiles(half * 2) && {
      file_key: `${enquiries[half * 2]}/site.jpg`,
      file_name: 'الموقع.jpg',
    }),
  }));
  await add('quotations', scaled(200), (place) => {
    const index = Math.floor(place * 2.5);
    const line = (at) => ({
      description: english.words(8),
      quantity: 1000 * at,
      unit: 'each',
      price: 42_375 + place * 125,
    });
    return {
      enquiry_id: enquiries[index],
      title: english.words(4),
      lines: [1, 2, 3, 4].map(line),
      vat_rate: 1000,
      company: { name: 'The Joinery', phone: '+973 1700 0000' },
      customer: customers[index],
      sent_at: place % 10 === 9 ? null : moment(index, 24),
    };
  });
  await add('quotation_items', scaled(20), (index) => ({
    description: english.words(8),
    arabic_description: arabic.words(8),
    price: 10_000 + index * 250,
  }));
  await add('quotation_defaults', 1, () => ({ vat_rate: 1000, terms: english.words(60) }));
}
