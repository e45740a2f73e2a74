import { Textarea, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

type TextOptions = Pick<TextInputProps, 'required' | 'placeholder' | 'description'>;
type LineOptions = TextOptions &
  Pick<TextInputProps, 'type' | 'inputMode' | 'autoCapitalize' | 'readOnly'>;

interface Named {
  name: string;
  label: string;
}

export function LineInput({ name, ...input }: Named & LineOptions): ReactNode {
  return <TextInput autoComplete="off" {...input} {...useTextInput(name)} />;
}

export function LinesInput({ name, ...input }: Named & TextOptions): ReactNode {
  return <Textarea autosize minRows={2} maxRows={16} {...input} {...useTextInput(name)} />;
}

export const linkOptions: LineOptions = { inputMode: 'url', autoCapitalize: 'none' };

/** It keeps the line breaks that a one-line input would drop, so two pasted addresses stay two. */
export function AddressInput({ name, ...input }: Named & TextOptions): ReactNode {
  return (
    <Textarea
      autosize
      maxRows={6}
      inputMode="url"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...input}
      {...useTextInput(name)}
      dir="ltr"
    />
  );
}

export function text(column: string, label: string, options?: LineOptions): Field {
  return { columns: [column], Input: () => <LineInput name={column} label={label} {...options} /> };
}

export function textarea(column: string, label: string, options?: TextOptions): Field {
  return {
    columns: [column],
    Input: () => <LinesInput name={column} label={label} {...options} />,
  };
}
