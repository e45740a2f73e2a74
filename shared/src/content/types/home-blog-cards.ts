import { paths, postPath } from '../../routes/paths.ts';
import { addressLimit, created, dragged, picture, pictureAliases, slug } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const homeBlogCards = {
  table: 'home_blog_cards',
  name: /*i18n*/ { id: 'Home blog card' },
  audience: 'visitors',
  section: 'home-blog-cards',
  title: 'title',
  bucket: 'home-blog-cards',
  shownAt: paths.home,
  parent: { link: 'blog_id', as: 'home' },
  fields: {
    blog_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Post' },
      hint: /*i18n*/ {
        id: 'The card shows the post’s current words and picture, unless you change them here.',
      },
      to: 'blogs',
      onDelete: 'delete',
    },
    title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Title' },
      max: 200,
      translated: true,
      required: 'in-form',
      follows: 'title',
    },
    description: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Description' },
      max: 2000,
      translated: true,
      follows: 'excerpt',
    },
    slug: {
      ...slug,
      from: 'title',
      prefix: postPath(''),
      follows: 'slug',
    },
    date: { kind: 'date', label: /*i18n*/ { id: 'Date' }, follows: 'date' },
    image_url: { ...picture.image_url, follows: 'featured_image_url' },
    alt_text: { ...picture.alt_text, follows: 'alt_text' },
    link: {
      kind: 'url',
      label: /*i18n*/ { id: 'Link' },
      hint: /*i18n*/ { id: 'For a card that leads somewhere other than a post.' },
      max: addressLimit,
    },
    excerpt: { kind: 'lines', max: 2000, aliasOf: 'description' },
    published_at: { kind: 'moment', aliasOf: 'date' },
    ...pictureAliases,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
