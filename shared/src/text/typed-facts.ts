// Reads the business's facts as people type them. The form and the site both read through these.
import { i18n } from '../i18n/i18n.ts';
import { todayInBahrain } from './dates.ts';
import { plainFigures, withoutHidden } from './typed-text.ts';

/** A value, or a sentence that says why there is none. */
export type Reading<Value> =
  { value: Value; fault?: undefined } | { value?: undefined; fault: string };

const earliestYear = 1800;
const widestRadius = 2000;

function plain(typed: string): string {
  return plainFigures(withoutHidden(typed));
}

/** Always "#rrggbb", so the result is safe in a style sheet. */
export function readColour(typed: string): Reading<string> {
  const [, digits] = /^#? ?([\da-f]{3}|[\da-f]{6})$/.exec(plain(typed).toLowerCase()) ?? [];
  if (digits === undefined)
    return { fault: i18n.t('Type a colour as a code such as #9a4f1c, or choose one') };
  return { value: `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` };
}

export function readYear(typed: string): Reading<number> {
  const thisYear = Number(todayInBahrain().slice(0, 4));
  const [, digits] = /^(\d{4}) ?م?$/.exec(plain(typed)) ?? [];
  const year = Number(digits);
  if (year > thisYear) return { fault: i18n.t('The founding year cannot be in the future') };
  if (year >= earliestYear) return { value: year };
  return {
    fault: i18n.t('Type the founding year as four digits, from {earliestYear} to {thisYear}', {
      earliestYear,
      thisYear,
    }),
  };
}

export function readRadius(typed: string): Reading<number> {
  const [, digits] = /^(\d+) ?(km|كم)?$/i.exec(plain(typed)) ?? [];
  const radius = Number(digits);
  if (radius >= 1 && radius <= widestRadius) return { value: radius };
  return {
    fault: i18n.t('Type a whole number of kilometres, from 1 to {widestRadius, number}', {
      widestRadius,
    }),
  };
}

/** A commercial registration, with its branch after a hyphen if it has one: "12345-1". */
export function readCrNumber(typed: string): Reading<string> {
  const number = plain(typed)
    .replace(/^(c\.? ?r|س\.? ?ت)\.? ?(no\.?|number)?[ :#]*/i, '')
    .replace(/\s*[\p{Pd}−ـ/]\s*/gu, '-');
  // "12345 1" may be branch 1 of 12345, or the number 123451.
  if (/^\d{4,}\s+\d\d?$/.test(number))
    return { fault: i18n.t('Put a hyphen before the branch number, as in 12345-1') };
  const value = number.replace(/\s/g, '');
  return /^\d{1,10}(-\d{1,3})?$/.test(value)
    ? { value }
    : { fault: i18n.t('A CR number is up to 10 digits and then its branch, as in 12345-1') };
}

export function readVatNumber(typed: string): Reading<string> {
  const value = plain(typed)
    .replace(/^(vat|trn) ?(no\.?|number)?[ :#]*/i, '')
    .replace(/[\s\p{Pd}]/gu, '');
  if (/^\d{15}$/.test(value)) return { value };
  return {
    fault: /\D/.test(value)
      ? i18n.t('A VAT number has 15 digits and no letters')
      : i18n.t('A VAT number has 15 digits, and this has {count, number}', { count: value.length }),
  };
}
