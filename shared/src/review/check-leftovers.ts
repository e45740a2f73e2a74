// What was never meant to stay: placeholder words and numbers, and the sample's own.
import { derivedId } from '../content/derived-id.ts';
import { recordKinds } from '../content/record-name.ts';
import type { Content } from '../content/snapshot.ts';
import { isSamplePicture, storagePathsIn } from '../photos/storage-path.ts';
import { firstText } from '../text/stored-text.ts';
import { textsOf } from './checked-rows.ts';
import { finding, type Checked, type Finding } from './finding.ts';

// "A sample of the stain" is ordinary here; as a name, the word has a capital and follows another.
const placeholders = [
  /lorem ipsum|\bexample\.(com|org|net)\b|\b(your|sample|placeholder|dummy) (text|title|name) here\b|\b(sample|placeholder|dummy) text\b/i,
  /\b(TODO|TBD|TBC|XXX+)\b|\b0000[ -]?000\d\b|\b(Building|Road) 0000\b|^Example \p{Lu}\w+|^\p{Lu}\w+ (Example|Sample|Placeholder)$/u,
];

const neededContacts = { phone: 'phone number', email: 'email address', address: 'address' };

function missingContacts({
  contact_info: [contact],
  site_settings: [settings],
}: Content): Finding[] {
  const single = (
    table: 'contact_info' | 'site_settings',
    id = derivedId(table),
  ): Pick<Checked, 'name' | 'placeOf'> => ({
    name: recordKinds[table],
    placeOf: (field) => ({ table, id, field }),
  });
  const stored: Record<string, unknown> = { ...contact };
  return [
    ...Object.entries(neededContacts).flatMap(([field, words]) =>
      firstText(stored[field])
        ? []
        : finding('contact', single('contact_info', contact?.id), field, `has no ${words}`),
    ),
    ...(firstText(settings?.company_name)
      ? []
      : [
          finding(
            'contact',
            single('site_settings', settings?.id),
            'company_name',
            'has no company name',
          ),
        ]),
  ];
}

function placeholdersIn(checked: Checked): Finding[] {
  const isContact = checked.table === 'contact_info' || checked.table === 'site_settings';
  return textsOf(checked).flatMap(([field, text]) => {
    // A picture's address is never shown.
    const words = /image(_url)?$|logo_url/.test(field) ? '' : text.replace(/<img\b[^<>]*>/gi, '');
    const found = placeholders.map((pattern) => pattern.exec(words)?.[0]).find(Boolean);
    return found
      ? finding(
          isContact ? 'contact' : 'placeholder',
          checked,
          field,
          `still says “${words.length <= 60 ? words.replace(/\s+/g, ' ') : found}”`,
        )
      : [];
  });
}

function samplePicturesIn(checked: Checked): Finding[] {
  const [field] =
    textsOf(checked).find(([, text]) => storagePathsIn(text).some(isSamplePicture)) ?? [];
  return field
    ? [finding('sample', checked, field, 'still has the sample’s drawing, and perhaps its words')]
    : [];
}

export function checkLeftovers(rows: Checked[], content: Content): Finding[] {
  return [
    ...missingContacts(content),
    ...rows.flatMap(placeholdersIn),
    ...rows.flatMap(samplePicturesIn),
  ];
}
