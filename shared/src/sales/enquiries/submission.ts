// Validates an enquiry for `send-contact-email`. Error messages are in the visitor's language.
import { z } from 'zod';
import { exactText, hasPhoneDigits } from '../../content/form-fields.ts';
import type { I18n } from '../../i18n/i18n.ts';
import { tidyProse } from '../../text/typed-text.ts';
import { detailLabels, questions, sourcePagePattern } from './form.ts';
import { enquiryLimits as limits } from './limits.ts';

export const emailFault = /*i18n*/ {
  id: 'Email must be a whole address, such as name@example.com.',
};
export const phoneFault = /*i18n*/ { id: 'A phone number needs at least 6 digits.' };

export function isMailAddress(text: string): boolean {
  return z.regexes.html5Email.test(text) && /@.+\./.test(text);
}

/** Reads a field as text. An API client may send a number, or leave the field out. */
function typed(i18n: I18n, label: string): z.ZodType<string> {
  return z
    .union([z.string(), z.number(), z.null()], i18n.t('{label} must be text.', { label }))
    .optional()
    .transform((value) => String(value ?? '').replace(/\r\n?/g, '\n'));
}

/** Reads a field as one line, which makes it safe in an email header. */
function line(i18n: I18n, label: string): z.ZodType<string> {
  return typed(i18n, label).transform((text) => tidyProse(text).replace(/\s+/g, ' '));
}

function exactLine(i18n: I18n, label: string): z.ZodType<string> {
  return line(i18n, label).pipe(exactText);
}

function limited(i18n: I18n, label: string, limit: number): z.ZodString {
  const fault = i18n.t('{label} can be at most {limit, number} characters.', { label, limit });
  return z.string().overwrite(tidyProse).max(limit, fault);
}

function optionalLine(i18n: I18n, label: string, limit: number): z.ZodType<string | null> {
  return line(i18n, label)
    .pipe(limited(i18n, label, limit))
    .transform((text) => text || null);
}

export type SubmittedFields = Record<'name' | 'email' | 'phone' | 'subject' | 'message', string> &
  Record<'product' | 'source_page', string | null>;

export function submissionSchema(i18n: I18n): z.ZodType<SubmittedFields> {
  const required = (read: typeof line, label: string, limit: number): z.ZodType<string> =>
    read(i18n, label).pipe(
      limited(i18n, label, limit).min(1, i18n.t('{label} is required.', { label })),
    );
  return z.object({
    name: required(line, i18n.t('Name'), limits.name),
    email: required(exactLine, i18n.t('Email'), limits.email).refine(
      isMailAddress,
      i18n.t(emailFault),
    ),
    phone: required(exactLine, i18n.t('Phone'), limits.phone).refine(
      hasPhoneDigits,
      i18n.t(phoneFault),
    ),
    subject: required(line, i18n.t('Subject'), limits.subject),
    message: required(typed, i18n.t('Message'), limits.message),
    // These come from a link, not from the visitor, so a bad value is dropped and the enquiry kept.
    product: optionalLine(i18n, i18n.t('Product'), limits.product).catch(null),
    source_page: z.string().max(limits.source_page).regex(sourcePagePattern).nullable().catch(null),
  });
}

/** The optional questions that were answered, and what the visitor asked about. */
export function detailsSchema(i18n: I18n): z.ZodType<Record<string, string | null>> {
  const answers = questions.map(
    ({ name }) => [name, optionalLine(i18n, i18n.t(detailLabels[name]), limits.detail)] as const,
  );
  // This comes from a link, so a long one is cut and a bad one dropped, and the enquiry is kept.
  const about = line(i18n, i18n.t(detailLabels.about))
    .transform((text) => text.slice(0, limits.detail).toWellFormed() || null)
    .catch(null);
  return z
    .object({ ...Object.fromEntries(answers), about })
    .transform((details) =>
      Object.fromEntries(Object.entries(details).filter(([, value]) => value !== null)),
    );
}
