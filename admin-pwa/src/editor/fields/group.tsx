import { Fieldset, Stack } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import type { Field } from './field.ts';

export const FieldInputs = memo(function FieldInputs({ fields }: { fields: Field[] }): ReactNode {
  return fields.map(({ columns, Input }) => <Input key={columns.join()} />);
});

export function Box({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <Fieldset legend={legend} variant="filled" px="sm">
      <Stack>{children}</Stack>
    </Fieldset>
  );
}

/** Text fields under one heading. */
export function group(legend: string, fields: Field[]): Field {
  return {
    columns: fields.flatMap((field) => field.columns),
    Input: () => (
      <Box legend={legend}>
        <FieldInputs fields={fields} />
      </Box>
    ),
  };
}
