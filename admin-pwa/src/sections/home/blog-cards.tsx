import { byNewestPost } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { defaultColumns } from '../../editor/columns.tsx';
import type { Option } from '../../editor/fields/choice.tsx';
import { choiceFor } from '../../editor/fields/defaults.tsx';
import { LinkedRows, subjectOptions } from './linked-rows.tsx';

const table = 'home_blog_cards';

function usePosts(): Option[] | undefined {
  return subjectOptions(table, useRows('blogs')?.toSorted(byNewestPost));
}

const cards = describeCollection(table, {
  wording: {
    add: i18n.t('Add New Blog Card'),
    edit: i18n.t('Edit Blog Card'),
    empty: i18n.t('No blog cards found'),
    reordered: i18n.t('Order of blog cards'),
    saveFailed: i18n.t('Error saving blog card'),
    deleteFailed: i18n.t('Error deleting blog card'),
  },
  columns: defaultColumns(table, 'description', 'slug'),
  fields: [choiceFor(table, 'blog_id', { useOptions: usePosts, none: i18n.t('None') })],
});

export function HomeBlogCards(): ReactNode {
  return <LinkedRows table={table} collection={cards} subjects={useRows('blogs')} />;
}
