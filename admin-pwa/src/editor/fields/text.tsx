import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

interface TextOptions {
  required?: boolean;
  placeholder?: string;
  description?: string;
}

export function text<Column extends string>(
  column: Column,
  label: string,
  options: TextOptions = {},
): Field<Column> {
  function Input(): ReactNode {
    return <TextInput label={label} autoComplete="off" {...options} {...useTextInput(column)} />;
  }
  return { columns: [column], Input };
}

export function textarea<Column extends string>(
  column: Column,
  label: string,
  options: TextOptions = {},
): Field<Column> {
  function Input(): ReactNode {
    return <Textarea label={label} autosize minRows={3} {...options} {...useTextInput(column)} />;
  }
  return { columns: [column], Input };
}
