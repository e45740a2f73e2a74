import { i18n } from '@joinery/shared/i18n/i18n';
import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { nextPosition } from '../../data/store/positions.ts';

export const Team = collection('about_team', {
  wording: {
    add: i18n.t('Add New Team Member'),
    edit: i18n.t('Edit Team Member'),
    empty: i18n.t('No team members found. Add your first team member to get started.'),
    reordered: i18n.t('Order of team members'),
    saveFailed: i18n.t('Error saving team member'),
    deleteFailed: i18n.t('Error deleting team member'),
  },
  preset: (rows) => ({ position: nextPosition(rows) }),
  columns: [column('position', i18n.t('Order')), ...defaultColumns('about_team', 'role', 'bio')],
});
