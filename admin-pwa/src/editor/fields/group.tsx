// Several fields shown as one: in a box, or in a fold.
import type { Fields } from '@joinery/shared/content/rows';
import { Fieldset, Stack } from '@mantine/core';
import { memo, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { Disclosure } from '../../ui/disclosure.tsx';
import { arabicName } from '../translation/names.ts';
import { asText, type Field, type Settlement } from './field.ts';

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

/** Runs each field's check in turn, and stops at the first error. */
export function settleAll(
  fields: Field[],
  parsed: Fields,
  otherRows: Fields[],
  isAdding: boolean,
  opened?: Fields,
): Settlement {
  const values = { ...parsed };
  for (const field of fields) {
    const settlement = field.settle?.(values, otherRows, isAdding, opened) ?? { values: {} };
    if ('error' in settlement) return settlement;
    Object.assign(values, settlement.values);
  }
  return { values };
}

/** Several fields as one, laid out by `Input`. */
export function together(fields: Field[], Input: ComponentType): Field {
  return {
    Input,
    columns: fields.flatMap((field) => field.columns),
    bucket: fields.find((field) => field.bucket)?.bucket,
    initial: (stored, row, column) =>
      (fields.find(({ columns }) => columns.includes(column))?.initial ?? asText)(
        stored,
        row,
        column,
      ),
    settle: (...form) => settleAll(fields, ...form),
  };
}

/** Fields under one heading. */
export function group(legend: string, fields: Field[]): Field {
  return together(fields, () => (
    <Box legend={legend}>
      <FieldInputs fields={fields} />
    </Box>
  ));
}

/** Opens every fold that hides this element. */
export function unfoldTo(element: Element | null | undefined): void {
  const details = element?.closest('details');
  if (!details) return;
  details.open = true;
  unfoldTo(details.parentElement);
}

/** Fields that are rarely changed, folded away until they are wanted or one of them has an error. */
export function fold(title: string, fields: Field[]): Field {
  const folded = together(fields, Fold);

  function Fold(): ReactNode {
    const details = useRef<HTMLDetailsElement>(null);
    const { errors, submitCount } = useFormState();
    // It is the number of the refused Save, so that a fold closed over its error opens again.
    const hasError = folded.columns.some((column) => errors[column] ?? errors[arabicName(column)]);
    const refusal = hasError ? submitCount : undefined;
    useEffect(() => {
      const { current } = details;
      if (refusal === undefined || !current || current.open) return;
      unfoldTo(current);
      // The form has tried to focus its first error, which it cannot do inside a closed fold.
      const first = current.closest('form')?.querySelector<HTMLElement>('[aria-invalid=true]');
      (first ?? current).scrollIntoView({ block: 'center' });
      first?.focus();
    }, [refusal]);
    return (
      <Disclosure ref={details} title={title}>
        <FieldInputs fields={fields} />
      </Disclosure>
    );
  }
  return folded;
}
