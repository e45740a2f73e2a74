// A JSON column's form value is an object while its inputs show, and a string under "Edit as JSON".
import type { Fields } from '@joinery/shared/content/rows';
import {
  asObject,
  parseJsonObject,
  storedJson,
  type StoredObject,
} from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { firstText } from '@joinery/shared/text/stored-text';
import { Switch, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import type { Field } from './field.ts';
import { Box } from './group.tsx';

export const codeStyles = { input: { fontFamily: 'var(--mantine-font-family-monospace)' } };

/** Also looks one level down: an error such as a long headline has no input of its own here. */
function firstMessage(error: unknown): string | undefined {
  const { message, ...nested } = asObject(error);
  return firstText(message, ...Object.values(nested).map((inner) => asObject(inner)['message']));
}

export function JsonText({ name, label }: { name: string; label: string }): ReactNode {
  const form = useFormContext<Fields>();
  const value: unknown = useWatch({ name });
  const { errors } = useFormState({ name });
  return (
    <Textarea
      name={name}
      label={label}
      autosize
      minRows={4}
      dir="ltr"
      spellCheck={false}
      autoCapitalize="none"
      styles={codeStyles}
      value={typeof value === 'string' ? value : ''}
      error={firstMessage(errors[name])}
      onChange={({ target }) => {
        form.clearErrors(name);
        form.setValue<string>(name, target.value);
      }}
    />
  );
}

export function asJsonText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined, null, 2) ?? '');
}

interface JsonOptions {
  /** Fills in whatever the fields need, from a stored object that may be empty. */
  complete: (stored: StoredObject, row: Fields) => StoredObject;
  Inputs: () => ReactNode;
}

export function jsonFields(
  column: string,
  legend: string,
  { complete, Inputs }: JsonOptions,
): Field {
  /** Text that does not parse stays text, so that it can be mended instead of lost. */
  function initial(stored: unknown, row: Fields): unknown {
    const isText = typeof stored === 'string' && storedJson(stored) !== null;
    const object = isText ? parseJsonObject(stored) : asObject(storedJson(stored));
    return object ? complete(object, row) : stored;
  }

  function Input(): ReactNode {
    const form = useFormContext<Fields>();
    const value: unknown = useWatch({ name: column });
    const isJson = typeof value === 'string';

    function toggle(): void {
      const next = isJson ? initial(value, form.getValues()) : asJsonText(value);
      form.setValue<string>(column, next, { shouldValidate: isJson });
    }
    return (
      <div data-field={column} tabIndex={-1}>
        <Box legend={legend}>
          {isJson ? (
            <JsonText name={column} label={i18n.t('{legend} JSON', { legend })} />
          ) : (
            <Inputs />
          )}
          <Switch label={i18n.t('Edit as JSON')} checked={isJson} onChange={toggle} />
        </Box>
      </div>
    );
  }
  return { columns: [column], Input, initial };
}
