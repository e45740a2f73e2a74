import type { Fields } from '@joinery/shared/sync/protocol';
import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { asText, type Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

export interface Option {
  value: string;
  label: string;
  /** Other values of the form that choosing it fills in. */
  fills?: Fields;
}

interface ChoiceOptions {
  useOptions: () => Option[] | undefined;
  /** The label of the empty choice. */
  none: string;
  required?: boolean;
  description?: string;
}

/** The device's own picker, which suits a finger best. */
export function choice<Column extends string>(
  column: Column,
  label: string,
  { useOptions, none, ...select }: ChoiceOptions,
): Field<Column> {
  function Input(): ReactNode {
    const input = useTextInput(column);
    const form = useFormContext<Fields>();
    const options = useOptions() ?? [];

    function choose(value: string): void {
      input.onChange(value);
      const fills = options.find((option) => option.value === value)?.fills ?? {};
      for (const [name, fill] of Object.entries(fills)) form.setValue<string>(name, asText(fill));
    }
    const data = [
      { value: '', label: none },
      ...options.map((option) => ({ value: option.value, label: option.label })),
    ];
    return (
      <NativeSelect
        label={label}
        data={data}
        {...select}
        {...input}
        onChange={({ target }) => choose(target.value)}
      />
    );
  }
  return { columns: [column], Input };
}
