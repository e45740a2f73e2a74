// Money is held as whole minor units: 1,000 fils make a Bahraini dinar, and 100 halalas a Saudi riyal.
import { memoize } from 'es-toolkit';
import { i18n } from '../i18n/i18n.ts';
import { atMost, digitsOf, eitherOf, plainNumber, readDecimal } from './decimals.ts';
import type { Reading } from './typed-facts.ts';

export const currencies = ['BHD', 'SAR'] as const;
export type Currency = (typeof currencies)[number];

/** The most minor units in one typed amount. It is a million dinars, and fits PostgreSQL's `integer`. */
export const mostFils = 1_000_000_000;

const places: Record<Currency, number> = { BHD: 3, SAR: 2 };
const signs: Record<Currency, RegExp> = {
  BHD: /(?:b\.?h?\.?d\.?|dinars?|د\.?\s?ب\.?|دينار(?:\sبحريني)?|دنانير)/,
  SAR: /(?:s\.?a?\.?r\.?|ri?yals?|rials?|ر\.?\s?س\.?|ر[يی]ال(?:ات|\sسعودي)?|\u20c1)/,
};
const inMinorUnits: Record<Currency, RegExp> = {
  BHD: /^(\d+)\s*(?:fils|فلس)$/,
  SAR: /^(\d+)\s*(?:halalah?s?|هللة)$/,
};
/** In "BD.500", the point may end the sign or begin the decimals. In "B.D.500" it ends the sign. */
const pointAfterSign = /^(?:bh?d|sa?r)\.(\d{1,3})$/;

function withoutSign(plain: string, currency: Currency): string {
  const { source } = signs[currency];
  return plain.replace(new RegExp(String.raw`^${source}\s*|\s*${source}$`, 'g'), '');
}

function faultsIn(currency: Currency): Record<'unreadable' | 'tooFine' | 'foreign', string> {
  return currency === 'BHD'
    ? {
        unreadable: i18n.t('Type one amount in dinars, such as 45 or 12.500.'),
        tooFine: i18n.t('A dinar has 1,000 fils, so an amount has at most three decimals.'),
        foreign: i18n.t('This amount is in riyals. Type it in dinars.'),
      }
    : {
        unreadable: i18n.t('Type one amount in riyals, such as 45 or 38.50.'),
        tooFine: i18n.t('A riyal has 100 halalas, so an amount has at most two decimals.'),
        foreign: i18n.t('This amount is in dinars. Type it in riyals.'),
      };
}

function amountIn(plain: string, currency: Currency): Reading<number> {
  const [, minor] = inMinorUnits[currency].exec(plain) ?? [];
  if (minor !== undefined) return { value: Number(minor) };
  const faults = faultsIn(currency);
  const other = currency === 'BHD' ? 'SAR' : 'BHD';
  if (withoutSign(plain, other) !== plain || inMinorUnits[other].test(plain))
    return { fault: faults.foreign };
  const [, digits] = pointAfterSign.exec(plain) ?? [];
  if (digits && digits.length <= places[currency]) return eitherOf(digits, `0.${digits}`);
  const amount = withoutSign(plain, currency).replace(/ ?\/[-=]$/, '');
  return readDecimal(amount, places[currency], faults);
}

/** Gives minor units from what people type: `1,250.500`, `١٢٫٥`, `BD 45`, `45 ر.س` or `500 fils`. */
export function readMoney(typed: string, currency: Currency = 'BHD'): Reading<number> {
  const reading = amountIn(plainNumber(typed), currency);
  // Writing the limit is slow, and a quotation reads all its prices at each keystroke.
  if ((reading.value ?? 0) <= mostFils) return reading;
  return atMost(reading, mostFils, written(mostFils, currency, i18n.locale, false));
}

/** For an input. `readMoney` reads it back as the same amount. */
export function typedMoney(minor: number | bigint, currency: Currency = 'BHD'): string {
  const [whole, decimals] = digitsOf(minor, places[currency]);
  return Number(decimals) === 0 ? whole : `${whole}.${decimals}`;
}

/** Making a formatter is slow, so each is made once. The key is its locale, currency and decimals. */
const formatter = memoize((key: string): Intl.NumberFormat => {
  const [locale, currency, digits] = key.split(' ');
  return new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    minimumFractionDigits: Number(digits),
  });
});

/** `Intl` is given only the whole part, as a `bigint`, so that no amount is too large to be exact. */
function written(
  minor: number | bigint,
  currency: Currency,
  locale: string,
  hasDecimals: boolean,
): string {
  const [whole, decimals] = digitsOf(minor, places[currency]);
  return formatter([locale, currency, hasDecimals ? places[currency] : 0].join(' '))
    .formatToParts(BigInt(whole))
    .map(({ type, value }) => (type === 'fraction' ? decimals : value))
    .join('');
}

/** A price on the site. Whole dinars have no decimals, as 45.000 could be taken for thousands. */
export function moneyText(fils: number, locale = i18n.locale): string {
  return written(fils, 'BHD', locale, fils % 1000 !== 0);
}

/** "SAR 19,250.00". A quotation always shows every decimal. */
export function amountText(
  minor: number | bigint,
  currency: Currency,
  locale = i18n.locale,
): string {
  return written(minor, currency, locale, true);
}

/** "19,250.00", for a column whose heading names the currency. */
export function figureText(minor: number | bigint, currency: Currency): string {
  const [whole, decimals] = digitsOf(minor, places[currency]);
  return `${whole.replace(/\B(?=(\d{3})+$)/g, ',')}.${decimals}`;
}
