import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Field } from './field.ts';

function Input(): ReactNode {
  const { value, ...input } = useController<{ is_draft: boolean }>({ name: 'is_draft' }).field;
  return (
    <Switch
      label="Save as a draft"
      description="A draft is kept off the website until it is approved."
      checked={value}
      {...input}
    />
  );
}

export const draftSwitch: Field<'is_draft'> = {
  columns: ['is_draft'],
  Input,
  initial: (stored) => stored === true,
};
