import { z } from 'zod';
import {
  exactText,
  hasPhoneDigits,
  optionalText,
  phoneMessage,
  requiredText,
} from '../../content/form-fields.ts';
import { tidyProse } from '../../text/typed-text.ts';
import { detailLabels } from './form.ts';
import { enquiryLimits as limits } from './limits.ts';

/** A program may send a number, or leave a field out. */
function typed(label: string): z.ZodType<string> {
  return z
    .union([z.string(), z.number(), z.null()], `${label} must be text`)
    .optional()
    .transform((value) => String(value ?? '').replace(/\r\n?/g, '\n'));
}

/** With no line break left, it is safe in a mail's header. */
function line(label: string): z.ZodType<string> {
  return typed(label).transform((text) => tidyProse(text).replace(/\s+/g, ' '));
}

const requiredLine = (label: string, limit: number): z.ZodType<string> =>
  line(label).pipe(requiredText(label, limit));
const exactLine = (label: string, limit: number): z.ZodType<string> =>
  line(label).pipe(exactText).pipe(requiredText(label, limit));
const optionalLine = (label: string, limit: number): z.ZodType<string | null> =>
  line(label).pipe(optionalText(label, limit));

export const emailMessage = 'Email must be a whole address, such as name@example.com';

export function isMailAddress(text: string): boolean {
  return z.regexes.html5Email.test(text) && /@.+\./.test(text);
}

export const submissionSchema = z.object({
  name: requiredLine('Name', limits.name),
  email: exactLine('Email', limits.email).refine(isMailAddress, emailMessage),
  phone: exactLine('Phone', limits.phone).refine(hasPhoneDigits, phoneMessage),
  subject: requiredLine('Subject', limits.subject),
  message: typed('Message').pipe(requiredText('Message', limits.message)),
  // These come from a link, not from the visitor, so a bad one is dropped and costs no enquiry.
  product: optionalLine('Product', limits.product).catch(null),
  source_page: z
    .string()
    .max(limits.source_page)
    .regex(/^\/(?!\/)[\w./%~-]*$/)
    .nullable()
    .catch(null),
});

export const detailsSchema = z
  .object(
    Object.fromEntries(
      Object.entries(detailLabels).map(([name, label]) => [
        name,
        optionalLine(label, limits.detail),
      ]),
    ),
  )
  .transform((details) =>
    Object.fromEntries(Object.entries(details).filter(([, value]) => value !== null)),
  );
