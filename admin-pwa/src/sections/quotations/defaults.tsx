import { i18n } from '@joinery/shared/i18n/i18n';
import type { Reading } from '@joinery/shared/text/typed-facts';
import { plainFigures } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { formFields } from '../../editor/fields/defaults.tsx';
import { asText, type Field } from '../../editor/fields/field.ts';
import { singleFormScreen } from '../../editor/single-form.tsx';
import { CurrencySelect } from './choices.tsx';
import { NumberInput, numberSchema, rate, readRate } from './numbers.tsx';
import { usual } from './starting.ts';
import { asCurrency } from './typed-lines.ts';

const table = 'quotation_defaults';
const mostDays = 3650;

function readDays(typed: string): Reading<number> {
  const digits = plainFigures(typed).trim();
  return /^\d+$/.test(digits) && Number(digits) <= mostDays
    ? { value: Number(digits) }
    : { fault: i18n.t('Type a whole number of days, up to {most, number}.', { most: mostDays }) };
}

const fields: Field[] = [
  { columns: ['currency'], initial: asCurrency, Input: () => <CurrencySelect /> },
  rate('vat_rate', usual.vat_rate),
  rate('deposit_rate', usual.deposit_rate),
  {
    columns: ['validity_days'],
    initial: (stored) => asText(stored ?? usual.validity_days),
    Input: () => <NumberInput name="validity_days" label={i18n.t('Days valid')} read={readDays} />,
  },
  ...formFields(table),
];

const schema = {
  currency: z.string(),
  vat_rate: numberSchema(readRate),
  deposit_rate: numberSchema(readRate),
  validity_days: numberSchema(readDays),
};

export const QuotationDefaults = singleFormScreen(
  { table, wording: {}, fields, schema },
  i18n.t('Save'),
);
