// A number with decimals is held as a whole number of its smallest step, so 12.5 to three places is
// 12500. It is read and written digit by digit, so that floating point never touches it.
import { i18n } from '../i18n/i18n.ts';
import type { Reading } from './typed-facts.ts';
import { plainFigures } from './typed-text.ts';

/** A million, in thousandths. */
export const mostQuantity = 1_000_000_000;
/** 100%, in hundredths of a percent. */
export const wholePercent = 10_000;

/** Each way of writing a number, as its whole part and its decimals. The first that fits counts. */
const spellings = [
  /^(\d*)(?:[.٫](\d*))?$/,
  /^([1-9]\d{0,2}(?:(?:[,٬]\d{3})+|(?:[ ']\d{3})+))(?:[.٫](\d*))?$/,
  /^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})+)),(\d+)$/,
];
/**
 * A comma marks thousands in English, and is the decimal mark on many keyboards. Riyals are no
 * exception, since people who are used to dinars type three decimals.
 */
const ambiguous = /^([1-9]\d{0,2}),(\d{3})$/;

export function eitherOf(large: string, small: string): Reading<number> {
  return {
    fault: i18n.t('Do you mean {large} or {small}? Type it in one of those two ways.', {
      large,
      small,
    }),
  };
}

/** A raised or circled figure is made unreadable, or "12²" would become 122. */
export function plainNumber(typed: string): string {
  return plainFigures(typed.replace(/\p{No}/gu, '?'))
    .toLowerCase()
    .replaceAll('،', ',')
    .replace(/\s+/g, ' ');
}

/** Takes the result of `plainNumber`, with any sign for a unit removed. */
export function readDecimal(
  plain: string,
  places: number,
  faults: { unreadable: string; tooFine: string },
): Reading<number> {
  const [, before, after = ''] = ambiguous.exec(plain) ?? [];
  if (before !== undefined)
    return eitherOf(before + after, `${before}.${places < 3 ? after.replace(/0$/, '') : after}`);

  const match = spellings.map((spelling) => spelling.exec(plain)).find(Boolean);
  if (!match || !/\d/.test(plain)) return { fault: faults.unreadable };
  const [, whole = '', decimals = ''] = match;
  if (decimals.length > places) return { fault: faults.tooFine };
  return { value: Number(whole.replace(/\D/g, '') + decimals.padEnd(places, '0')) };
}

/** `shown` is the limit as people read it. */
export function atMost(reading: Reading<number>, most: number, shown: string): Reading<number> {
  return (reading.value ?? 0) <= most
    ? reading
    : { fault: i18n.t('The most that can be entered is {most}.', { most: shown }) };
}

export function digitsOf(
  steps: number | bigint,
  places: number,
): [whole: string, decimals: string] {
  const digits = String(steps).padStart(places + 1, '0');
  return [digits.slice(0, -places), digits.slice(-places)];
}

function shortest(steps: number, places: number): string {
  return digitsOf(steps, places)
    .join('.')
    .replace(/\.?0*$/, '');
}

/** In thousandths. It is never 0. */
export function readQuantity(typed: string): Reading<number> {
  const reading = readDecimal(plainNumber(typed), 3, {
    unreadable: i18n.t('Type one quantity, such as 3 or 12.5.'),
    tooFine: i18n.t('A quantity has at most three decimals.'),
  });
  if (reading.value === 0) return { fault: i18n.t('A quantity must be more than 0.') };
  return atMost(reading, mostQuantity, quantityText(mostQuantity));
}

/** "12.5", for an input or a reader. It has no comma, which `readQuantity` might question. */
export function quantityText(thousandths: number): string {
  return shortest(thousandths, 3);
}

/** In hundredths of a percent, so "7.5%" is 750. */
export function readPercent(typed: string): Reading<number> {
  const reading = readDecimal(plainNumber(typed).replace(/^[%٪] ?| ?[%٪]$/, ''), 2, {
    unreadable: i18n.t('Type one percentage, such as 10 or 7.5.'),
    tooFine: i18n.t('A percentage has at most two decimals.'),
  });
  return atMost(reading, wholePercent, `${percentText(wholePercent)}%`);
}

/** "7.5", without the sign. */
export function percentText(hundredths: number): string {
  return shortest(hundredths, 2);
}
