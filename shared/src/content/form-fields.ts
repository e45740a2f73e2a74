// What a form accepts in each kind of field. It repeats the database's rules, to answer at once.
import { z } from 'zod';
import { mapAddress } from '../html/map.ts';
import { isClearLink } from '../html/safe-href.ts';
import { i18n } from '../i18n/i18n.ts';
import { holdsSeveral, typedLink } from '../routes/typed-link.ts';
import { fromBahrain } from '../text/dates.ts';
import { readMoney } from '../text/money.ts';
import { reservedSlug, slugLimit, slugPattern } from '../text/slug.ts';
import { plainFigures, tidyProse, withoutHidden } from '../text/typed-text.ts';
import type { FactReader } from './business-facts.ts';
import { parseJsonObject } from './stored-json.ts';
import { isEmptyTranslation } from './translation.ts';

type TextSchema<Output> = z.ZodType<Output, string>;

/** The start of any field that is not prose: an email address, a phone number, a link, a number. */
export const exactText: z.ZodString = z.string().overwrite(withoutHidden);

function limitedText(label: string, limit: number): z.ZodString {
  const message = i18n.t('{label} can be at most {limit, number} characters', { label, limit });
  return z.string().overwrite(tidyProse).max(limit, message);
}

function emptyAsNull(value: string): string | null {
  return value === '' ? null : value;
}

export function requiredText(label: string, limit: number): TextSchema<string> {
  return limitedText(label, limit).min(1, i18n.t('{label} is required', { label }));
}

export function optionalText(label: string, limit: number): TextSchema<string | null> {
  return limitedText(label, limit).transform(emptyAsNull);
}

/** A translation with no words, such as the paragraph that an emptied editor leaves, is null. */
export function arabicText(english: string, limit: number): TextSchema<string | null> {
  return limitedText(i18n.t('{label} (Arabic)', { label: english }), limit).transform((text) =>
    isEmptyTranslation(text) ? null : text,
  );
}

export const slugTakenMessage = i18n.t('This URL slug is already in use. Please choose another.');

const slug = exactText
  .pipe(limitedText(i18n.t('Web address'), slugLimit))
  .refine((typed) => !typed.endsWith('-'), i18n.t('Slug cannot end with a hyphen'))
  .refine(
    (typed) => typed === '' || slugPattern.test(typed),
    i18n.t('Slug must be lowercase with hyphens (e.g., wooden-chairs)'),
  )
  .refine((typed) => typed !== reservedSlug, slugTakenMessage);

export const optionalSlug: TextSchema<string | null> = slug.transform(emptyAsNull);

export const optionalChoice: TextSchema<string | null> = z.string().transform(emptyAsNull);

export function optionalLink(label: string, limit: number): TextSchema<string | null> {
  return z
    .string()
    .overwrite(typedLink)
    .pipe(optionalText(label, limit))
    .refine(
      (link) => link === null || !holdsSeveral(link),
      i18n.t('{label} can hold only one address', { label }),
    )
    .refine(
      (link) => link === null || isClearLink(link),
      i18n.t('{label} must start with https://, or with / for a page of this site', { label }),
    );
}

const phoneMessage = i18n.t('A phone number needs at least 6 digits');

export function hasPhoneDigits(typed: string): boolean {
  return (typed.match(/\p{Nd}/gu) ?? []).length >= 6;
}

export function optionalPhone(limit: number): TextSchema<string | null> {
  return exactText
    .pipe(optionalText(i18n.t('Phone number'), limit))
    .refine((typed) => typed === null || hasPhoneDigits(typed), phoneMessage);
}

export function optionalEmail(limit: number): TextSchema<string | null> {
  return exactText
    .pipe(optionalText(i18n.t('Email'), limit))
    .refine(
      (typed) => typed === null || z.email().safeParse(typed).success,
      i18n.t('Invalid email format'),
    );
}

export function optionalMap(label: string, limit: number): TextSchema<string | null | undefined> {
  return optionalText(label, limit)
    .refine(
      (pasted) => pasted === null || mapAddress(pasted) !== undefined,
      i18n.t(
        'Paste the embed code from Google Maps (Share, then Embed a map) or from OpenStreetMap',
      ),
    )
    .transform((pasted) => (pasted === null ? null : mapAddress(pasted)));
}

export const date: TextSchema<string | null> = exactText
  .refine(
    (day) => day === '' || (z.iso.date().safeParse(day).success && day >= '1900' && day < '3000'),
    i18n.t('Date must be a real day between the years 1900 and 2999'),
  )
  .transform(emptyAsNull);

/** It takes Bahrain's time with no zone, as its input gives it. */
export const moment: TextSchema<string | null> = exactText.transform((typed, context) => {
  if (typed === '') return null;
  const stored = fromBahrain(typed);
  if (stored === undefined)
    context.addIssue(i18n.t('Enter both a day and a time, between the years 1900 and 2999'));
  return stored ?? null;
});

export function wholeNumber(label: string, least: number): TextSchema<number> {
  const most = 1_000_000;
  const message = i18n.t('{label} must be a whole number from {least, number} to {most, number}', {
    label,
    least,
    most,
  });
  return exactText
    .overwrite(plainFigures)
    .transform(Number)
    .pipe(z.int(message).min(least, message).max(most, message));
}

/** Stored in the one spelling that `read` gives, however it was typed. */
export function optionalFact(label: string, limit: number, read: FactReader): z.ZodType {
  return optionalText(label, limit).transform((typed, context) => {
    if (typed === null) return null;
    const { value, fault } = read(typed);
    if (fault !== undefined) context.addIssue(fault);
    return value;
  });
}

/** It gives whole fils. */
export const optionalPrice: TextSchema<number | null> = exactText.transform((typed, context) => {
  if (typed === '') return null;
  const { value, fault = i18n.t('To show no price, leave this empty.') } = readMoney(typed);
  if (!value) context.addIssue(fault);
  return value ?? null;
});

/** An object from a form's own fields, or the JSON text of one. Invalid JSON is never saved. */
export function jsonObject(invalidMessage: string, limit: number): z.ZodType {
  return z.unknown().transform((value, context) => {
    const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
    if (text === '') return null;
    const parsed = parseJsonObject(text);
    if (!parsed) context.addIssue(invalidMessage);
    if (text.length > limit)
      context.addIssue(i18n.t('This can be at most {limit, number} characters', { limit }));
    return parsed;
  });
}
