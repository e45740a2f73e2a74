import { i18n } from '../../../i18n/i18n.ts';
import { paths } from '../../../routes/paths.ts';
import { closing, definePage, list, text } from './definition.ts';

export const contactCopy = definePage({
  path: paths.contact,
  label: /*i18n*/ { id: 'Contact' },
  sitemap: { frequency: 'monthly', priority: 0.7 },
  hero: {
    headline: /*i18n*/ { id: 'Contact Us' },
    subheadline: /*i18n*/ { id: 'Write, call or visit the workshop. A quote costs nothing.' },
  },
  seo: {
    title: /*i18n*/ { id: 'Contact Us and Request a Quote' },
    description: /*i18n*/ {
      id: 'Ask for a quote for furniture, doors, fit-outs or pallets in Bahrain. Our address, phone number, opening hours and map.',
    },
  },
  pieces: {
    form_title: text(i18n.t('Form heading'), /*i18n*/ { id: 'Send Us a Message' }),
    form_note: text(
      i18n.t('Note above the form'),
      /*i18n*/ {
        id: 'For a price, tell us what it is, its rough size, where it is going and when you need it.',
      },
    ),
    facts: list(i18n.t('Facts under the hours'), [
      /*i18n*/ { id: 'We visit: Anywhere within {radius} km' },
      /*i18n*/ { id: 'We accept: {anyWayToPay}, in BHD' },
    ]),
    ...closing(
      /*i18n*/ { id: 'Ready for a price?' },
      /*i18n*/ { id: 'Rough measurements are enough to start with.' },
    ),
  },
});
