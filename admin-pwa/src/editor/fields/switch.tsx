import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Field } from './field.ts';

export function switchField(column: string, label: string, description: string | undefined): Field {
  function Input(): ReactNode {
    const { value, ...input } = useController<Record<string, boolean>>({ name: column }).field;
    return <Switch label={label} description={description} checked={value} {...input} />;
  }
  return { columns: [column], Input, initial: (stored) => stored === true };
}
