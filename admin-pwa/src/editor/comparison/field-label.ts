import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { inSentence } from '@joinery/shared/content/record-name';

/** What a column is called outside its form. Any other name, such as a key in JSON, is spelt out. */
export function fieldLabel(name: string, table?: TableName): string {
  const field = table && typeOf(table).fields[name];
  const label = field?.name ?? field?.label;
  if (label) return inSentence(label);
  const words = name.replace(/_url$/, '').replaceAll('_', ' ').replace(/^seo/, 'SEO');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
