// Money is held as whole fils, of which 1,000 make a Bahraini dinar. It is read digit by digit, so
// that floating point never touches an amount.
import { i18n } from '../i18n/i18n.ts';
import { plainFigures } from './typed-text.ts';

const filsPerDinar = 1000;
/** A million dinars, which fits PostgreSQL's `integer`. */
export const mostFils = 1_000_000_000;

export type ReadMoney = { fils: number; fault?: undefined } | { fils?: undefined; fault: string };

const dinars = String.raw`(?:b\.?h?\.?d\.?|dinars?|د\.?\s?ب\.?|دينار(?:\sبحريني)?|دنانير)`;
const currency = new RegExp(String.raw`^${dinars}\s*|\s*${dinars}$`, 'g');
const inFils = /^(\d+)\s*(?:fils|فلس)$/;

/** Each way of writing an amount, as its whole dinars and its decimals. The first that fits counts. */
const spellings = [
  /^(\d*)(?:[.٫](\d*))?$/,
  /^([1-9]\d{0,2}(?:[,٬ ']\d{3})+)(?:[.٫](\d*))?$/,
  /^(\d*|[1-9]\d{0,2}(?:[. ]\d{3})+),(\d+)$/,
];
/** A comma marks thousands in English, and is the decimal mark on many keyboards. */
const ambiguous = /^([1-9]\d{0,2}),(\d{3})$/;

function withinLimit(fils: number): ReadMoney {
  return fils <= mostFils
    ? { fils }
    : { fault: i18n.t('The most that can be entered is {most}.', { most: moneyText(mostFils) }) };
}

/** Reads dinars as people type them: `1,250.500`, `١٢٫٥`, `BD 45`, `45 د.ب` or `500 fils`. */
export function readMoney(typed: string): ReadMoney {
  const plain = plainFigures(typed).toLowerCase().replaceAll('،', ',').replace(/\s+/g, ' ');
  const [, fils] = inFils.exec(plain) ?? [];
  if (fils !== undefined) return withinLimit(Number(fils));

  const amount = plain.replace(currency, '').replace(/ ?\/[-=]$/, '');
  const [, before, after] = ambiguous.exec(amount) ?? [];
  if (before !== undefined)
    return {
      fault: i18n.t('Do you mean {large} or {small}? Type it in one of those two ways.', {
        large: `${before}${after}`,
        small: `${before}.${after}`,
      }),
    };

  const match = spellings.map((spelling) => spelling.exec(amount)).find(Boolean);
  if (!match || !/\d/.test(amount))
    return { fault: i18n.t('Type one amount in dinars, such as 45 or 12.500.') };
  const [, whole = '', decimals = ''] = match;
  if (decimals.length > 3)
    return { fault: i18n.t('A dinar has 1,000 fils, so an amount has at most three decimals.') };
  return withinLimit(Number(whole.replace(/\D/g, '') + decimals.padEnd(3, '0')));
}

/** For an input. `readMoney` reads it back as the same amount. */
export function typedMoney(fils: number): string {
  const rest = fils % filsPerDinar;
  const whole = String((fils - rest) / filsPerDinar);
  return rest === 0 ? whole : `${whole}.${String(rest).padStart(3, '0')}`;
}

/** "BHD 1,250.500". Whole dinars have no decimals, as 45.000 could be taken for thousands. */
export function moneyText(fils: number, locale = i18n.locale): string {
  return new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: 'BHD',
    minimumFractionDigits: fils % filsPerDinar === 0 ? 0 : 3,
  }).format(fils / filsPerDinar);
}
