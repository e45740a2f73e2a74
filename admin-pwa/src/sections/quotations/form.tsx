// The form of a draft revision.
import {
  date,
  optionalEmail,
  optionalPhone,
  optionalText,
  requiredText,
} from '@joinery/shared/content/form-fields';
import { i18n } from '@joinery/shared/i18n/i18n';
import { customerOf } from '@joinery/shared/sales/quotations/quotation';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import type { Field } from '../../editor/fields/field.ts';
import { FieldInputs, fold, group } from '../../editor/fields/group.tsx';
import { LineInput, LinesInput, text, textarea } from '../../editor/fields/text.tsx';
import { currencyField, languageField } from './choices.tsx';
import { linesField } from './lines-field.tsx';
import { LiveTotals } from './live-totals.tsx';
import { numberSchema, rate, readRate } from './numbers.tsx';
import classes from './quotations.module.css';
import { linesSchema } from './typed-lines.ts';

/** Short fields that share a row where there is room. */
function sideBySide(fields: Field[]): Field {
  return {
    ...group('', fields),
    Input: () => (
      <div className={classes.sideBySide}>
        <FieldInputs fields={fields} />
      </div>
    ),
  };
}

/** They are values of the form, so that a parked revision keeps them when it is reopened. */
const identity: Field = {
  columns: ['enquiry_id', 'reference', 'revision', 'token'],
  initial: (stored) => stored ?? null,
  Input: () => null,
};

const customer: Field = {
  columns: ['customer'],
  initial: (stored) => customerOf({ customer: stored ?? {} }),
  Input: () => (
    <>
      <LineInput name="customer.name" label={i18n.t('Name')} required />
      <div className={classes.sideBySide}>
        <LineInput name="customer.phone" label={i18n.t('Phone')} type="tel" />
        <LineInput name="customer.email" label={i18n.t('Email')} type="email" />
      </div>
      <LinesInput name="customer.address" label={i18n.t('Address')} />
    </>
  ),
};

export const quotationFields: Field[] = [
  identity,
  text('title', i18n.t('Title'), { placeholder: i18n.t('Such as: Kitchen in oak') }),
  sideBySide([languageField, currencyField]),
  linesField,
  sideBySide([rate('discount_rate'), rate('vat_rate'), rate('deposit_rate')]),
  { columns: [], Input: LiveTotals },
  sideBySide([
    text('valid_until', i18n.t('Valid until'), { type: 'date' }),
    text('lead_time', i18n.t('Lead time')),
  ]),
  textarea('terms', i18n.t('Terms')),
  fold(i18n.t('Customer’s details'), [customer]),
];

export const quotationSchema: Record<string, z.ZodType> = {
  ...Object.fromEntries(identity.columns.map((column) => [column, z.unknown()])),
  title: optionalText(i18n.t('Title'), 200),
  language: z.string(),
  currency: z.string(),
  lines: linesSchema,
  discount_rate: numberSchema(readRate),
  vat_rate: numberSchema(readRate),
  deposit_rate: numberSchema(readRate),
  valid_until: date,
  lead_time: optionalText(i18n.t('Lead time'), 200),
  terms: optionalText(i18n.t('Terms'), 10_000),
  customer: z
    .object({
      name: requiredText(i18n.t('Name'), 200),
      phone: optionalPhone(50),
      email: optionalEmail(254),
      address: optionalText(i18n.t('Address'), 500),
    })
    .transform((details) => mapValues(details, (detail) => detail ?? '')),
};
