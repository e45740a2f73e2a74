import { byNewestPost } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { postPath } from '@joinery/shared/routes/paths';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { firstText } from '@joinery/shared/text/stored-text';
import { serverNow } from '../../data/store/server-time.ts';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { fold } from '../../editor/fields/group.tsx';
import { publishing } from '../../editor/fields/publishing.tsx';
import { seo } from '../../editor/fields/seo.tsx';
import { formatDate } from '../../ui/formats.ts';
import { subjectField } from './subject-field.tsx';

export const Posts = collection('blogs', {
  wording: {
    add: i18n.t('Add New Blog Post'),
    edit: i18n.t('Edit Blog Post'),
    empty: i18n.t('No blog posts found'),
    saveFailed: i18n.t('Error saving blog post'),
    deleteFailed: i18n.t('Error deleting blog post'),
  },
  order: byNewestPost,
  preset: () => ({ date: dateInBahrain(serverNow()) }),
  columns: [
    ...defaultColumns('blogs', 'slug'),
    column('date', i18n.t('Date'), (row) => formatDate(asText(row['date']))),
  ],
  fields: [
    publishing('blogs'),
    subjectField,
    fold(i18n.t('A second picture'), [inputFor('blogs', 'image_url')]),
    seo('blogs', (values) => ({
      path: postPath(asText(values['slug'])),
      name: asText(values['title']),
      summary: firstText(values['excerpt'], values['content'], values['body_content']) ?? '',
    })),
  ],
});
