import { byNewestPost } from '@joinery/shared/content/order';
import { postPath } from '@joinery/shared/routes/paths';
import { dateInBahrain, shortDate } from '@joinery/shared/text/dates';
import { firstText } from '@joinery/shared/text/stored-text';
import { serverNow } from '../../data/store/server-time.ts';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { draftSwitch } from '../../editor/fields/draft.tsx';
import { asText } from '../../editor/fields/field.ts';
import { photo } from '../../editor/fields/photo.tsx';
import { richText } from '../../editor/fields/rich-text.tsx';
import { seo } from '../../editor/fields/seo.tsx';
import { slug } from '../../editor/fields/slug.tsx';
import { text, textarea } from '../../editor/fields/text.tsx';

export const Posts = collection({
  table: 'blogs',
  noun: 'Blog Post',
  singular: 'blog post',
  plural: 'blog posts',
  order: byNewestPost,
  preset: () => ({ date: dateInBahrain(serverNow()) }),
  columns: [
    thumbnail('featured_image_url', 'Featured Image', 'image_url'),
    title('title', 'Title'),
    column('slug', 'Slug'),
    column('date', 'Date', (row) => shortDate(asText(row['date']))),
  ],
  fields: [
    text('title', 'Title', { required: true }),
    slug('slug', 'Slug', { from: 'title', path: postPath(''), required: true }),
    text('date', 'Date', { type: 'date', required: true }),
    text('author', 'Author'),
    draftSwitch,
    textarea('excerpt', 'Excerpt'),
    photo('featured_image_url', 'Featured Image', { alt: 'alt_text', bucket: 'blogs' }),
    richText('content', 'Short Content', 'blogs'),
    richText('body_content', 'Body Content', 'blogs'),
    photo('image_url', 'Secondary Image', {
      alt: 'image_alt',
      altLabel: 'Secondary Image Description',
      bucket: 'blogs',
    }),
    seo((values) => ({
      path: postPath(asText(values['slug'])),
      name: asText(values['title']),
      summary: firstText(values['excerpt'], values['content'], values['body_content']) ?? '',
    })),
  ],
});
