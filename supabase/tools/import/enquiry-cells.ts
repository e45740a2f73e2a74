// An enquiry as the admin's Export CSV writes it, or as someone keeps it in a spreadsheet.
import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { english } from '@joinery/shared/i18n/i18n';
import { statusLabels } from '@joinery/shared/sales/enquiries/enquiry-words';
import { detailLabels, subjectFor } from '@joinery/shared/sales/enquiries/form';
import { formWordsIn } from '@joinery/shared/sales/enquiries/form-words';
import { originKeys, originOf } from '@joinery/shared/sales/enquiries/origin';
import { firstText } from '@joinery/shared/text/stored-text';
import { folded } from './folded.ts';

/**
 * Maps other headings, in their `folded` form, to our names. `files`, the dated notes, the details
 * and the origin's parts are not columns: `wholeEnquiry` reads them.
 */
export const enquiryHeadings = new Map([
  ['received', 'submitted_at'],
  ['createdat', 'submitted_at'],
  ['date', 'submitted_at'],
  ['sentfrom', 'source_page'],
  ['read', 'is_read'],
  ['files', 'files'],
  ['datednotes', 'dated_notes'],
  ...originKeys.map((key) => [folded(key), key] as const),
  ...Object.entries(detailLabels).map(([name, label]) => [folded(english.t(label)), name] as const),
]);

export function addToNotes(values: Fields, text: string): void {
  values['notes'] = [values['notes'], text].flatMap((part) => firstText(part) ?? []).join('\n\n');
}

/** Fills in what the table needs and the row lacks. `cell` gives a cell's text. */
export function wholeEnquiry(
  values: Fields,
  cell: (name: string) => string | undefined,
  changes: string[],
): void {
  const answers = Object.keys(detailLabels).flatMap((name) => {
    const answer = cell(name);
    return answer === undefined ? [] : [[name, answer]];
  });
  values['details'] = { ...asObject(values['details']), ...Object.fromEntries(answers) };

  const typed = firstText(values['status']) ?? 'new';
  const status = Object.keys(statusLabels).find((known) => known === folded(typed));
  values['status'] = status ?? 'new';
  if (!status) {
    addToNotes(values, `Status: ${typed}`);
    changes.push(`the status “${typed}” is none of ours, so it is New, and kept in the notes`);
  }

  values['language'] ??= 'en';

  const origin = originOf({
    origin: Object.fromEntries(originKeys.map((key) => [key, cell(key)])),
  });
  if (Object.keys(origin).length > 0) values['origin'] ??= origin;

  const dated = cell('dated_notes');
  if (dated) {
    addToNotes(values, dated);
    changes.push('its dated notes are kept as text in its notes, without their photos');
  }

  const files = cell('files');
  if (files) {
    const names = files.split(', ');
    values['attachments'] ??= names.map((name) => ({ name, type: '', bytes: 0, isMissing: true }));
    changes.push('a CSV file holds only the names of attachments, so they are listed as missing');
  }

  const said = firstText(values['subject'], values['message']);
  values['name'] ??= firstText(values['email'], values['phone'], said && 'No name given');
  // The website's form always has a subject. One that was taken by hand need not.
  if ((values['source'] ?? 'website') === 'website')
    values['subject'] ??= subjectFor(firstText(values['product']) ?? null, formWordsIn(english));
  for (const column of ['email', 'phone', 'subject', 'message']) values[column] ??= '';
}
