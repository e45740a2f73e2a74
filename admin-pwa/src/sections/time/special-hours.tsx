import type { Fields } from '@joinery/shared/content/rows';
import { byPeriod } from '@joinery/shared/content/timing';
import { i18n } from '@joinery/shared/i18n/i18n';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { serverNow } from '../../data/store/server-time.ts';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { formatDate } from '../../ui/formats.ts';
import { otherHours } from './hours-field.tsx';
import { notBefore } from './not-before.ts';

function dates(row: Fields): string {
  const [start, end] = [formatDate(asText(row['starts_on'])), formatDate(asText(row['ends_on']))];
  return end && end !== start ? i18n.t('From {start} to {end}', { start, end }) : start;
}

export const SpecialHours = collection('special_hours', {
  wording: {
    add: i18n.t('Add special hours'),
    edit: i18n.t('Edit special hours'),
    empty: i18n.t('No special hours yet. The website announces them a week ahead.'),
  },
  opensWithPreview: true,
  order: byPeriod(() => Date.parse(serverNow())),
  preset: () => ({ starts_on: dateInBahrain(serverNow()) }),
  columns: [
    ...defaultColumns('special_hours'),
    column('starts_on', i18n.t('When'), dates),
    column('hours', i18n.t('Hours'), (row) => asText(row['hours']) || i18n.t('Closed')),
  ],
  fields: [
    notBefore(
      inputFor('special_hours', 'ends_on'),
      'starts_on',
      i18n.t('The last day cannot be before the first day'),
    ),
    otherHours,
  ],
});
