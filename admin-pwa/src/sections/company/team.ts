import { byPosition } from '@joinery/shared/content/order';
import { collection } from '../../editor/collection.tsx';
import { column, thumbnail, title } from '../../editor/columns.tsx';
import { nextPosition } from '../../editor/description.ts';
import { photo } from '../../editor/fields/photo.tsx';
import { text, textarea } from '../../editor/fields/text.tsx';

export const Team = collection({
  table: 'about_team',
  noun: 'Team Member',
  singular: 'team member',
  plural: 'team members',
  empty: 'No team members found. Add your first team member to get started.',
  order: byPosition(),
  isReorderable: true,
  preset: (rows) => ({ position: nextPosition(rows) }),
  columns: [
    column('position', 'Order'),
    thumbnail('image_url', 'Photo'),
    title('name', 'Name'),
    column('role', 'Role'),
    column('bio', 'Bio'),
  ],
  fields: [
    text('name', 'Name', { required: true }),
    text('role', 'Role'),
    textarea('bio', 'Bio'),
    photo('image_url', 'Photo', { alt: 'alt_text', bucket: 'about-team' }),
    text('position', 'Display Order', { type: 'number' }),
  ],
});
