import { byServiceOrder } from '@joinery/shared/content/order';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { photo } from '../../editor/fields/photo.tsx';
import { link, text, textarea } from '../../editor/fields/text.tsx';

export const HomeServices = collection({
  table: 'home_services',
  noun: 'Service',
  singular: 'service',
  plural: 'services',
  order: byServiceOrder,
  isReorderable: true,
  aliases: { image_url: 'image', alt_text: 'image_alt' },
  columns: [
    thumbnail('image_url', 'Image', 'image'),
    title('title', 'Title'),
    column('description', 'Description'),
  ],
  fields: [
    text('title', 'Title', { required: true }),
    textarea('description', 'Description', { required: true }),
    photo('image_url', 'Image', { alt: 'alt_text', bucket: 'home-services' }),
    link('link', 'Link', 'Where the card leads, such as /products.'),
  ],
});
