import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const redirects = {
  table: 'redirects',
  name: /*i18n*/ { id: 'Redirect' },
  audience: 'visitors',
  section: 'redirects',
  title: 'from_path',
  naturalKey: ['from_path'],
  fields: {
    from_path: {
      kind: 'url',
      label: /*i18n*/ { id: 'Old Address' },
      hint: /*i18n*/ {
        id: 'Paste it whole, or type the part after the site’s name: /our-doors, /?p=123, or /portfolio/* for a whole folder',
      },
      max: 490,
      required: true,
    },
    to_path: {
      kind: 'url',
      label: /*i18n*/ { id: 'New Address' },
      hint: /*i18n*/ {
        id: 'A page of this site, such as /product/western-doors, or another site’s address',
      },
      max: 490,
      required: true,
    },
    has_end_slash: { kind: 'switch', name: /*i18n*/ { id: 'Ended with a slash' } },
    ...created,
  },
} as const satisfies ContentType;
