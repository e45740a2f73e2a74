import { i18n } from '../../../i18n/i18n.ts';
import { paths } from '../../../routes/paths.ts';
import { closing, definePage, list, text } from './definition.ts';

export const homeCopy = definePage({
  path: paths.home,
  label: /*i18n*/ { id: 'Home' },
  sitemap: { frequency: 'weekly', priority: 1 },
  hero: {
    headline: /*i18n*/ { id: 'Made to fit, in our own workshop' },
    subheadline: /*i18n*/ {
      id: 'Kitchens, wardrobes, doors and furniture, drawn for your room, built in Bahrain and fitted by the people who made them.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Custom Furniture and Joinery in Bahrain' },
    description: /*i18n*/ {
      id: 'Made-to-measure kitchens, wardrobes, doors and furniture from a Bahrain workshop established in {year}. Also fit-outs, pallets and building maintenance.',
    },
    keywords: /*i18n*/ {
      id: 'custom furniture Bahrain, joinery, kitchen cabinets, wardrobes, wooden doors',
    },
  },
  pieces: {
    facts: list(i18n.t('Facts under the headline'), [
      /*i18n*/ { id: 'Since {year}: One workshop, in Bahrain' },
      /*i18n*/ { id: '2 to 4 weeks: For most custom pieces' },
      /*i18n*/ { id: 'Drawn first: You approve before we cut' },
    ]),
    services_title: text(i18n.t('Services heading'), /*i18n*/ { id: 'Our Services' }),
    products_title: text(i18n.t('Products heading'), /*i18n*/ { id: 'Product Designs' }),
    steps_title: text(i18n.t('Steps heading'), /*i18n*/ { id: 'From a sketch to your room' }),
    steps: list(i18n.t('Steps'), [
      /*i18n*/ { id: 'Tell us: Send a photo of the space, rough sizes and any picture you like.' },
      /*i18n*/ {
        id: 'We measure and draw: You get a shop drawing, timber samples and a written price.',
      },
      /*i18n*/ {
        id: 'We make it: Cut, jointed and finished in the workshop, and assembled once as a trial.',
      },
      /*i18n*/ {
        id: 'We fit it: Delivered, scribed to your walls and adjusted until everything closes well.',
      },
    ]),
    blog_title: text(i18n.t('Blog heading'), /*i18n*/ { id: 'From the Workshop' }),
    ...closing(
      /*i18n*/ { id: 'Have something in mind?' },
      /*i18n*/ { id: 'A photo and rough measurements are enough for a first price.' },
    ),
  },
});
