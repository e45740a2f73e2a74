// Finds placeholder words and numbers, and what is left of the sample content.
import { plainText } from '../html/safe-html.ts';
import type { Message } from '../i18n/i18n.ts';
import { isSamplePicture, storagePathsIn } from '../photos/storage-path.ts';
import { sampleCompany } from '../site/company/sample-name.ts';
import { textsOf } from './checked-rows.ts';
import { finding, pointingAt, type Checked, type Finding } from './finding.ts';

// "Timber Sample" and "Example Kitchens" are ordinary here, so only the sample's own names count.
const placeholders = [
  /lorem ipsum|\bexample\.(com|org|net)\b|\b(your|sample|placeholder|dummy) (text|title|name) here\b|\b(sample|placeholder|dummy) text\b/i,
  /\b(TODO|TBD|TBC|XXX+)\b|\b0000[ -]?000\d\b|\b(Building|Road) 0000\b|\b(Sam Example|Noor Sample|Ravi Placeholder)\b/,
  /لوريم [إا]يبسوم|(?<!\p{L})(نص (تجريبي|مؤقت)(?!\p{L})|(مبنى|طريق) 0000(?!\d))/u,
  /سام المثال|نور النموذج|رافي الافتراضي/,
];

const sampleNames = [sampleCompany.company_name, sampleCompany.company_name_ar];

const stillSays = /*i18n*/ { id: '{name} still says “{words}”' };

function placeholdersIn(checked: Checked): Finding[] {
  const isContact = checked.table === 'contact_info' || checked.table === 'site_settings';
  return textsOf(checked).flatMap(([field, text]) => {
    // A picture's or a PDF's address is never shown.
    const words = /image(_url)?$|(logo|icon)_url/.test(field)
      ? ''
      : text.replace(/<img\b[^<>]*>/gi, '');
    // SEO titles and authors follow the company's name, so it is reported only in its own field.
    const names = /^(seo_title|author)(_ar)?$/.test(field) ? [] : sampleNames;
    const found =
      names.find((name) => words.includes(name)) ??
      placeholders.map((pattern) => pattern.exec(words)?.[0]).find(Boolean);
    if (!found) return [];
    const says = (quoted: string): Message => ({
      ...stillSays,
      values: {
        words: quoted.length <= 60 && quoted.includes(found) ? quoted.replace(/\s+/g, ' ') : found,
      },
    });
    // Stored dismissals hash the text with its markup.
    const kind = isContact ? 'contact' : 'placeholder';
    return pointingAt(found, finding(kind, checked, field, says(plainText(words)), says(words)));
  });
}

function samplePicturesIn(checked: Checked): Finding[] {
  const [field] =
    textsOf(checked).find(([, text]) => storagePathsIn(text).some(isSamplePicture)) ?? [];
  return field
    ? [
        finding(
          'sample',
          checked,
          field,
          /*i18n*/ { id: '{name} still has the sample’s drawing, and perhaps its words' },
        ),
      ]
    : [];
}

export function checkLeftovers(rows: Checked[]): Finding[] {
  return [...rows.flatMap(placeholdersIn), ...rows.flatMap(samplePicturesIn)];
}
