import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { inSentence } from '@joinery/shared/content/record-name';
import { i18n, type Message } from '@joinery/shared/i18n/i18n';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';

/** The keys in a page's JSON that its form edits. */
const jsonKeys = new Map<string, Message>([
  ['answer', /*i18n*/ { id: 'Answer' }],
  ['background_image', /*i18n*/ { id: 'Image' }],
  ['background_image_alt', /*i18n*/ { id: 'Alt Text' }],
  ['button_link', /*i18n*/ { id: 'Button link' }],
  ['button_text', /*i18n*/ { id: 'Button text' }],
  ['description', /*i18n*/ { id: 'Description' }],
  ['headline', /*i18n*/ { id: 'Headline' }],
  ['question', /*i18n*/ { id: 'Question' }],
  ['subheadline', /*i18n*/ { id: 'Subheadline' }],
]);

/** Of an enquiry, its form and its notes. They are named here to keep them off the first screen. */
const enquiryKeys = new Map<string, Message>([
  ['added_by', /*i18n*/ { id: 'Written by' }],
  ['email', /*i18n*/ { id: 'Email' }],
  ['enquiry_id', /*i18n*/ { id: 'Enquiry' }],
  ['file_key', /*i18n*/ { id: 'Photo' }],
  ['language', /*i18n*/ { id: 'Language' }],
  ['message', /*i18n*/ { id: 'Message' }],
  ['name', /*i18n*/ { id: 'Name' }],
  ['new_note', /*i18n*/ { id: 'New note' }],
  ['new_photos', /*i18n*/ { id: 'Photos' }],
  ['phone', /*i18n*/ { id: 'Phone' }],
  ['product', /*i18n*/ { id: 'Product' }],
  ['reference', /*i18n*/ { id: 'Reference' }],
  ['source', /*i18n*/ { id: 'Source' }],
  ['subject', /*i18n*/ { id: 'Subject' }],
  ['submitted_at', /*i18n*/ { id: 'Received' }],
]);

const quotationKeys = new Map<string, Message>([
  ['answer_note', /*i18n*/ { id: 'Note' }],
  ['answered_at', /*i18n*/ { id: 'Date' }],
  ['answered_by', /*i18n*/ { id: 'Name' }],
  ['company', /*i18n*/ { id: 'Company' }],
  ['customer', /*i18n*/ { id: 'Customer' }],
  ['enquiry_id', /*i18n*/ { id: 'Enquiry' }],
  ['reference', /*i18n*/ { id: 'Reference' }],
  ['revision', /*i18n*/ { id: 'Revision' }],
]);

function keysOf(table?: TableName): Map<string, Message> {
  if (table === enquiriesTable || table === 'enquiry_notes') return enquiryKeys;
  return table === 'quotations' ? quotationKeys : jsonKeys;
}

export function arabicLabel(label: string): string {
  return i18n.t('{label} (Arabic)', { label });
}

/** What a column is called outside its form. Any other name, such as a piece's key, is spelt out. */
export function fieldLabel(name: string, table?: TableName): string {
  const field = table && typeOf(table).fields[name];
  if (field?.arabicOf) return arabicLabel(fieldLabel(field.arabicOf, table));
  const label = field?.name ?? field?.label ?? keysOf(table).get(name);
  if (label) return inSentence(label);
  const words = name.replace(/_url$/, '').replaceAll('_', ' ').replace(/^seo/, 'SEO');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
