import { lines } from '@joinery/shared/text/stored-text';
import { asText } from '../../editor/fields/field.ts';
import { text, textarea } from '../../editor/fields/text.tsx';
import { singleForm } from '../../editor/single-form.tsx';
import { businessHours } from './hours.tsx';

export const ContactInfo = singleForm({
  table: 'contact_info',
  singular: 'contact information',
  saveLabel: 'Save Contact Information',
  fields: [
    { ...textarea('address', 'Address'), initial: (stored) => lines(asText(stored)).join('\n') },
    text('phone', 'Phone Number', { type: 'tel', placeholder: '+973 XXXX XXXX' }),
    text('email', 'Email Address', { type: 'email' }),
    textarea('map_url', 'Map Embed URL', {
      description: 'In Google Maps, choose Share, then Embed a map, and paste all of it here.',
    }),
    businessHours,
  ],
});
