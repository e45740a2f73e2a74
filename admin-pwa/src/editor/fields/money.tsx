import { i18n } from '@joinery/shared/i18n/i18n';
import { moneyText, readMoney, typedMoney } from '@joinery/shared/text/money';
import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { asText, type Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

/** An amount that is typed in dinars and stored in fils. It says how it has read what is typed. */
export function money(column: string, label: string, hint: string | undefined): Field {
  function Input(): ReactNode {
    const input = useTextInput(column);
    const { trigger } = useFormContext();
    const { value: fils } = readMoney(input.value);
    return (
      <TextInput
        label={label}
        description={fils ? i18n.t('Shown as {amount}.', { amount: moneyText(fils) }) : hint}
        inputMode="decimal"
        autoComplete="off"
        {...input}
        onChange={(event) => {
          input.onChange(event);
          if (input.error) void trigger(column);
        }}
        onBlur={() => void trigger(column)}
      />
    );
  }
  return {
    columns: [column],
    Input,
    initial: (stored) => (typeof stored === 'number' ? typedMoney(stored) : asText(stored)),
  };
}
