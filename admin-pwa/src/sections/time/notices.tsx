import { byPeriod } from '@joinery/shared/content/timing';
import { i18n } from '@joinery/shared/i18n/i18n';
import { serverNow } from '../../data/store/server-time.ts';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns, type Column } from '../../editor/columns.tsx';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { formatMoment } from '../../editor/timing-words.ts';
import { notBefore } from './not-before.ts';

function timeColumn(name: string, heading: string, whenEmpty: string): Column {
  return column(name, heading, (row) => formatMoment(asText(row[name])) || whenEmpty);
}

export const Notices = collection('notices', {
  wording: {
    add: i18n.t('Add a notice'),
    edit: i18n.t('Edit notice'),
    empty: i18n.t('No notices yet. Add one for an offer, a move or a holiday greeting.'),
  },
  opensWithPreview: true,
  order: byPeriod(() => Date.parse(serverNow())),
  columns: [
    ...defaultColumns('notices'),
    timeColumn('starts_at', i18n.t('From'), i18n.t('At once')),
    timeColumn('ends_at', i18n.t('Until'), i18n.t('No end')),
  ],
  fields: [
    notBefore(
      inputFor('notices', 'ends_at'),
      'starts_at',
      i18n.t('The end cannot be before the start'),
    ),
  ],
});
