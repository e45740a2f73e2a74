import { i18n } from '@joinery/shared/i18n/i18n';
import { shorten } from '@joinery/shared/text/stored-text';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { asText } from '../../editor/fields/field.ts';

const listedLength = 120;

export const Testimonials = collection('testimonials', {
  wording: {
    add: i18n.t('Add New Review'),
    edit: i18n.t('Edit Review'),
    empty: i18n.t('No reviews yet. When a customer writes something kind, ask if you may show it.'),
    reordered: i18n.t('Order of reviews'),
    saveFailed: i18n.t('Error saving review'),
    deleteFailed: i18n.t('Error deleting review'),
  },
  columns: [
    ...defaultColumns('testimonials'),
    column('quote', i18n.t('Review text'), (row) => shorten(asText(row['quote']), listedLength)),
  ],
});
