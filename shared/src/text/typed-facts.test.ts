import { expect, test } from 'vitest';
import { forms } from '../content/forms.ts';

const { shape } = forms.site_settings;

test.each([
  ['accent_colour', '#9a4f1c', ['#9a4f1c', '9A4F1C', ' #9A4f1c\u200f']],
  ['accent_colour', '#aabbcc', ['#abc', 'ABC']],
  ['founding_year', 1982, ['1982', '١٩٨٢', '۱۹۸۲', ' ١٩٨٢ م']],
  ['service_radius_km', 30, ['30', '30 km', '٣٠كم']],
  ['cr_number', '12345-1', ['12345-1', '12 345 – 1', '١٢٣٤٥-١', 'CR No. 12345/1', 'س.ت ١٢٣٤٥ ـ ١']],
  ['cr_number', '123456', ['123456', '123 456']],
  ['vat_number', '200000000000002', ['2000 0000 0000 002', 'VAT: ٢٠٠-٠٠٠-٠٠٠-٠٠٠-٠٠٢']],
  ['founding_year', null, ['', ' ']],
])('%s is stored as %s however it is typed', (column, stored, spellings) => {
  for (const typed of spellings) expect(shape[column].parse(typed), typed).toBe(stored);
});

test.each([
  ['accent_colour', 'such as #9a4f1c', ['red', '#abcd', '#12345g', '#abc; color: red']],
  ['founding_year', 'in the future', [String(new Date().getFullYear() + 2)]],
  ['founding_year', 'four digits', ['75', '1395', '1975.5', '-1975', '1e3']],
  ['service_radius_km', 'kilometres', ['0', '2001', '30 miles']],
  ['cr_number', 'Put a hyphen', ['12345 1']],
  ['cr_number', 'up to 10 digits', ['pending', '12345-', '1-2-3']],
  ['vat_number', 'this has 14', ['20000000000002']],
  ['vat_number', 'no letters', ['2000000000000O2']],
])('a bad %s is refused with “%s”', (column, message, spellings) => {
  for (const typed of spellings)
    expect(shape[column].safeParse(typed).error?.issues[0].message, typed).toContain(message);
});
