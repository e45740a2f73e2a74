import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';
import { aboutProduct, aboutTrade } from '../subject-fields.ts';

export const projectSubjects = {
  table: 'project_subjects',
  name: /*i18n*/ { id: 'What a project shows' },
  audience: 'visitors',
  parent: { link: 'project_id', as: 'subject' },
  naturalKey: ['project_id', 'product_id', 'trade'],
  fields: {
    project_id: {
      kind: 'link',
      name: /*i18n*/ { id: 'Project' },
      to: 'projects',
      required: true,
      onDelete: 'delete',
    },
    product_id: { ...aboutProduct, onDelete: 'delete' },
    trade: aboutTrade,
    ...created,
  },
} as const satisfies ContentType;
