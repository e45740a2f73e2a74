import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

/** Who is mailed when a fault begins and ends. */
export const maintainer = {
  table: 'maintainer',
  name: /*i18n*/ { id: 'Maintainer' },
  audience: 'admins',
  section: 'maintainer',
  naturalKey: [],
  fields: {
    maintainer_name: { kind: 'text', label: /*i18n*/ { id: 'Maintainer’s Name' }, max: 100 },
    maintainer_email: { kind: 'email', label: /*i18n*/ { id: 'Maintainer’s Email' }, max: 254 },
    ...created,
  },
} as const satisfies ContentType;
