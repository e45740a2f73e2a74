import { byNewestPost, byTileOrder } from '@joinery/shared/content/order';
import { postPath } from '@joinery/shared/routes/paths';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { useRows } from '../../data/store/use-store.ts';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { choice, type Option } from '../../editor/fields/choice.tsx';
import { asText } from '../../editor/fields/field.ts';
import { photo } from '../../editor/fields/photo.tsx';
import { slug } from '../../editor/fields/slug.tsx';
import { link, text, textarea } from '../../editor/fields/text.tsx';

function usePosts(): Option[] | undefined {
  return useRows('blogs')
    ?.toSorted(byNewestPost)
    .map((post) => ({
      value: post.id,
      label: post.title,
      fills: {
        title: post.title,
        description: post.excerpt,
        slug: post.slug,
        date: post.date,
        image_url: post.featured_image_url,
        alt_text: post.alt_text,
      },
    }));
}

/** Its alias, `published_at`, is a moment. */
function asDate(stored: unknown): string {
  const date = asText(stored);
  return date.includes('T') ? (dateInBahrain(date) ?? '') : date;
}

export const HomeBlogCards = collection({
  table: 'home_blog_cards',
  noun: 'Blog Card',
  singular: 'blog card',
  plural: 'blog cards',
  order: byTileOrder,
  isReorderable: true,
  aliases: {
    description: 'excerpt',
    image_url: 'image',
    alt_text: 'image_alt',
    date: 'published_at',
  },
  columns: [
    thumbnail('image_url', 'Image', 'image'),
    title('title', 'Title'),
    column('description', 'Description'),
    column('slug', 'Slug'),
  ],
  fields: [
    choice('blog_id', 'Post', {
      useOptions: usePosts,
      none: 'None',
      description: 'Choosing a post fills in the card, which then follows that post’s address.',
    }),
    text('title', 'Title', { required: true }),
    textarea('description', 'Description'),
    slug('slug', 'Slug', { from: 'title', path: postPath('') }),
    { ...text('date', 'Date', { type: 'date' }), initial: asDate },
    photo('image_url', 'Image', { alt: 'alt_text', bucket: 'home-blog-cards' }),
    link('link', 'Link', 'For a card that leads somewhere other than a post.'),
  ],
});
