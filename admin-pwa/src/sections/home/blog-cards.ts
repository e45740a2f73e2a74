import { byNewestPost, byTileOrder } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useRows } from '../../data/store/use-store.ts';
import { collection } from '../../editor/collection.tsx';
import { defaultColumns } from '../../editor/columns.tsx';
import type { Option } from '../../editor/fields/choice.tsx';
import { choiceFor } from '../../editor/fields/defaults.tsx';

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

const table = 'home_blog_cards';

export const HomeBlogCards = collection(table, {
  wording: {
    add: i18n.t('Add New Blog Card'),
    edit: i18n.t('Edit Blog Card'),
    empty: i18n.t('No blog cards found'),
    reordered: i18n.t('Order of blog cards'),
    saveFailed: i18n.t('Error saving blog card'),
    deleteFailed: i18n.t('Error deleting blog card'),
  },
  order: byTileOrder,
  columns: defaultColumns(table, 'description', 'slug'),
  fields: [choiceFor(table, 'blog_id', { useOptions: usePosts, none: i18n.t('None') })],
});
