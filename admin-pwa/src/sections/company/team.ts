import { collection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { nextPosition } from '../../editor/description.ts';

export const Team = collection('about_team', {
  empty: 'No team members found. Add your first team member to get started.',
  preset: (rows) => ({ position: nextPosition(rows) }),
  columns: [column('position', 'Order'), ...defaultColumns('about_team', 'role', 'bio')],
});
