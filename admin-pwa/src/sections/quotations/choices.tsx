// The quotation's language and currency. Changing either has consequences for the rest of the form.
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { readMoney, type Currency } from '@joinery/shared/text/money';
import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import { asText, type Field } from '../../editor/fields/field.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import type { LinesForm } from './lines-field.tsx';
import { defaultWords } from './starting.ts';
import { asCurrency, typedLines } from './typed-lines.ts';

function LanguageInput(): ReactNode {
  const input = useTextInput('language');
  const form = useFormContext<Fields>();
  const rows = useRows('quotation_defaults');
  const defaults = rows?.[0];
  /** Words that are still the defaults follow the language. */
  function choose(isArabic: boolean): void {
    const before = defaultWords(defaults, isArabic ? 'en' : 'ar');
    for (const [name, words] of Object.entries(defaultWords(defaults, isArabic ? 'ar' : 'en')))
      if (asText(form.getValues(name)) === before[name]) form.setValue<string>(name, words);
    input.onChange(isArabic ? 'ar' : 'en');
  }
  return (
    <NativeSelect
      label={i18n.t('Language')}
      data={[
        { value: 'en', label: i18n.t('English') },
        { value: 'ar', label: i18n.t('Arabic') },
      ]}
      disabled={!rows}
      name={input.name}
      value={input.value}
      onChange={({ target }) => choose(target.value === 'ar')}
    />
  );
}

export function CurrencySelect(props: { onChoose?: (currency: Currency) => void }): ReactNode {
  const { name, value, onChange } = useTextInput('currency');
  const { onChoose = onChange } = props;
  return (
    <NativeSelect
      label={i18n.t('Currency')}
      data={[
        { value: 'BHD', label: i18n.t('Dinars (BHD)') },
        { value: 'SAR', label: i18n.t('Riyals (SAR)') },
      ]}
      name={name}
      value={value}
      onChange={({ target }) => onChoose(asCurrency(target.value))}
    />
  );
}

function CurrencyInput(): ReactNode {
  const form = useFormContext<LinesForm>();
  function choose(currency: Currency): void {
    const lines = typedLines(form.getValues('lines'), currency);
    function change(): void {
      form.setValue('lines', lines);
      form.setValue('currency', currency);
    }
    if (lines.every(({ price }) => price === '' || !readMoney(price, currency).fault)) change();
    else
      confirmAction({
        title: i18n.t('Change the currency'),
        question: i18n.t(
          'Prices are not converted. Each will stay as it is, marked, until you type it again in {currency}. Change the currency?',
          { currency },
        ),
        action: i18n.t('Change'),
        onConfirm: change,
      });
  }
  return <CurrencySelect onChoose={choose} />;
}

export const languageField: Field = { columns: ['language'], Input: LanguageInput };
export const currencyField: Field = {
  columns: ['currency'],
  initial: asCurrency,
  Input: CurrencyInput,
};
