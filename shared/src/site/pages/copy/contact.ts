import { paths } from '../../../routes/paths.ts';
import { closing, definePage, list, text } from './definition.ts';

export const contactCopy = definePage({
  path: paths.contact,
  label: 'Contact',
  sitemap: { frequency: 'monthly', priority: 0.7 },
  hero: {
    headline: 'Contact Us',
    subheadline: 'Write, call or visit the workshop. A quote costs nothing.',
  },
  seo: {
    title: 'Contact Us and Request a Quote',
    description:
      'Ask for a quote for furniture, doors, fit-outs or pallets in Bahrain. Our address, phone number, opening hours and map.',
  },
  pieces: {
    form_title: text('Form heading', 'Send Us a Message'),
    form_note: text(
      'Note above the form',
      'For a price, tell us what it is, its rough size, where it is going and when you need it.',
    ),
    facts: list('Facts under the hours', [
      'We visit: Anywhere within 50 km',
      'We accept: Cash, credit card or bank transfer, in BHD',
    ]),
    ...closing('Ready for a price?', 'Rough measurements are enough to start with.'),
  },
});
