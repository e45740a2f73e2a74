import { i18n } from '@joinery/shared/i18n/i18n';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { nextPosition } from '../../editor/description.ts';

export const Team = collection('about_team', {
  empty: i18n.t('No team members found. Add your first team member to get started.'),
  preset: (rows) => ({ position: nextPosition(rows) }),
  columns: [column('position', i18n.t('Order')), ...defaultColumns('about_team', 'role', 'bio')],
});
