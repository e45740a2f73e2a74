// Numbers are typed as text, so that any digits and separators can be, and are read on leaving.
import { i18n } from '@joinery/shared/i18n/i18n';
import { percentText, readPercent } from '@joinery/shared/text/decimals';
import type { Reading } from '@joinery/shared/text/typed-facts';
import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { asText, type Field } from '../../editor/fields/field.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

type Reader = (typed: string) => Reading<number>;

export function readRate(typed: string): Reading<number> {
  return typed.trim() === '' ? { value: 0 } : readPercent(typed);
}

export function numberSchema(read: Reader): z.ZodType {
  return z.string().transform((typed, context) => {
    const { value, fault } = read(typed);
    if (fault !== undefined) context.addIssue(fault);
    return value;
  });
}

export function NumberInput(props: { name: string; label: string; read: Reader }): ReactNode {
  const input = useTextInput(props.name);
  const [isTyping, setIsTyping] = useState(false);
  return (
    <TextInput
      label={props.label}
      inputMode="decimal"
      autoComplete="off"
      {...input}
      dir="ltr"
      error={
        input.error ?? (isTyping || input.value === '' ? undefined : props.read(input.value).fault)
      }
      onInput={() => setIsTyping(true)}
      onBlur={() => setIsTyping(false)}
    />
  );
}

const rateLabels = {
  discount_rate: i18n.t('Discount (%)'),
  vat_rate: i18n.t('VAT (%)'),
  deposit_rate: i18n.t('Deposit (%)'),
};

export function rateText(stored: unknown): string {
  return typeof stored === 'number' ? percentText(stored) : asText(stored);
}

export function rate(column: keyof typeof rateLabels, usual = 0): Field {
  return {
    columns: [column],
    initial: (stored) => rateText(stored ?? usual),
    Input: () => <NumberInput name={column} label={rateLabels[column]} read={readRate} />,
  };
}
