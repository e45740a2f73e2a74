import type { Fields } from '@joinery/shared/content/rows';
import { byPeriod } from '@joinery/shared/content/timing';
import { i18n } from '@joinery/shared/i18n/i18n';
import { serverNow } from '../../data/store/server-time.ts';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { formatMoment } from '../../editor/timing-words.ts';
import { notBefore } from './not-before.ts';

function times(row: Fields): string {
  const [start, end] = [
    formatMoment(asText(row['starts_at'])),
    formatMoment(asText(row['ends_at'])),
  ];
  if (start && end) return i18n.t('From {start} until {end}', { start, end });
  if (start) return i18n.t('From {start}', { start });
  return end ? i18n.t('Until {end}', { end }) : i18n.t('Until you delete it');
}

export const Notices = collection('notices', {
  wording: {
    add: i18n.t('Add a notice'),
    edit: i18n.t('Edit notice'),
    empty: i18n.t('No notices yet. Add one for an offer, a move or a holiday greeting.'),
  },
  opensWithPreview: true,
  order: byPeriod(() => Date.parse(serverNow())),
  columns: [...defaultColumns('notices'), column('starts_at', i18n.t('When'), times)],
  fields: [
    notBefore(
      inputFor('notices', 'ends_at'),
      'starts_at',
      i18n.t('The end cannot be before the start'),
    ),
  ],
});
