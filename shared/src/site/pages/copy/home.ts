import { paths } from '../../../routes/paths.ts';
import { closing, definePage, list, text } from './definition.ts';

export const homeCopy = definePage({
  path: paths.home,
  label: 'Home',
  sitemap: { frequency: 'weekly', priority: 1 },
  hero: {
    headline: 'Made to fit, in our own workshop',
    subheadline:
      'Kitchens, wardrobes, doors and furniture, drawn for your room, built in Bahrain and fitted by the people who made them.',
  },
  seo: {
    title: 'Custom Furniture and Joinery in Bahrain',
    description:
      'Made-to-measure kitchens, wardrobes, doors and furniture from a Bahrain workshop established in 1975. Also fit-outs, pallets and building maintenance.',
    keywords: 'custom furniture Bahrain, joinery, kitchen cabinets, wardrobes, wooden doors',
  },
  pieces: {
    facts: list('Facts under the headline', [
      'Since 1975: One workshop, in Bahrain',
      '2 to 4 weeks: For most custom pieces',
      'Drawn first: You approve before we cut',
    ]),
    services_title: text('Services heading', 'Our Services'),
    products_title: text('Products heading', 'Product Designs'),
    steps_title: text('Steps heading', 'From a sketch to your room'),
    steps: list('Steps', [
      'Tell us: Send a photo of the space, rough sizes and any picture you like.',
      'We measure and draw: You get a shop drawing, timber samples and a written price.',
      'We make it: Cut, jointed and finished in the workshop, and assembled once as a trial.',
      'We fit it: Delivered, scribed to your walls and adjusted until everything closes well.',
    ]),
    blog_title: text('Blog heading', 'From the Workshop'),
    ...closing(
      'Have something in mind?',
      'A photo and rough measurements are enough for a first price.',
    ),
  },
});
