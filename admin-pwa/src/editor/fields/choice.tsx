import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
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

export interface ChoiceOptions {
  useOptions: () => Option[] | undefined;
  /** The label of the empty choice, if there is one. */
  none?: string;
  required?: boolean;
  description?: string | undefined;
}

/** A native select, because the device's own picker is the easiest to use by touch. */
export function choice(
  column: string,
  label: string,
  { useOptions, none, ...select }: ChoiceOptions,
): Field {
  function Input(): ReactNode {
    const input = useTextInput(column);
    const form = useFormContext<Fields>();
    const loaded = useOptions();
    const options = loaded ?? [];
    const isGone =
      loaded && input.value !== '' && !options.some(({ value }) => value === input.value);

    function choose(value: string): void {
      input.onChange(value);
      const fills = options.find((option) => option.value === value)?.fills ?? {};
      // Fill a field only if it is empty or still holds what the previous choice filled in.
      const earlier = options.find((option) => option.value === input.value)?.fills ?? {};
      for (const [name, fill] of Object.entries(fills)) {
        const current = asText(form.getValues<string>(name));
        if (current === '' || current === asText(earlier[name]))
          form.setValue<string>(name, asText(fill));
      }
    }
    const data = [
      ...(none === undefined ? [] : [{ value: '', label: none }]),
      ...(isGone
        ? [{ value: input.value, label: i18n.t('One that has been deleted: choose another') }]
        : []),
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
