import type { TableName } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { attachmentsBucket, enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { sourceLabels, statusLabels } from '@joinery/shared/sales/enquiries/enquiry-words';

/** An enquiry's choices in words, and a note's photo. Undefined for a value that reads well as it is. */
export function enquiryValue(
  table: TableName,
  field: string,
  value: unknown,
): { text: string; pictures: string[] } | undefined {
  if (typeof value !== 'string') return undefined;
  // The address only names the device's own copy, since the bucket is private.
  if (table === 'enquiry_notes' && field === 'file_key')
    return { text: '', pictures: [publicUrl('', `${attachmentsBucket}/${value}`)] };
  if (table !== enquiriesTable) return undefined;
  const choices: Record<string, Record<string, string>> = {
    status: statusLabels,
    source: sourceLabels,
    language: { en: i18n.t('English'), ar: i18n.t('Arabic') },
  };
  const text = choices[field]?.[value];
  return text ? { text, pictures: [] } : undefined;
}
