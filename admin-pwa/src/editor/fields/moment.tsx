// A date and a time of day, always on Bahrain's clock, whatever the device's zone.
import { i18n } from '@joinery/shared/i18n/i18n';
import { timeInBahrain } from '@joinery/shared/text/dates';
import { CloseButton, TextInput } from '@mantine/core';
import type { ReactNode, SyntheticEvent } from 'react';
import { asText, type Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

/** A browser reports a half-typed moment as empty. The form holds this instead, and refuses it. */
const unfinished = 'unfinished';

/** "2026-03-09T14:05", as the input holds it. A value with no zone is already in that form. */
export function asTypedMoment(stored: unknown): string {
  const text = asText(stored);
  return /(Z|[+-]\d\d:\d\d)$/.test(text) ? (timeInBahrain(text)?.replace(' ', 'T') ?? '') : text;
}

interface MomentProps {
  name: string;
  label: string;
  description?: string | undefined;
  onTyped?: (value: string) => void;
}

export function MomentInput({ name, label, description, onTyped }: MomentProps): ReactNode {
  const input = useTextInput(name);

  function set(value: string): void {
    if (value === input.value) return;
    input.onChange(value);
    onTyped?.(value);
  }
  const read = ({ currentTarget }: SyntheticEvent<HTMLInputElement>): void =>
    set(currentTarget.validity.badInput ? unfinished : currentTarget.value);

  return (
    <TextInput
      {...input}
      type="datetime-local"
      // Without a limit, Chromium waits for a year of six digits.
      max="2999-12-31T23:59"
      label={label}
      description={description}
      value={input.value === unfinished ? '' : input.value}
      onChange={read}
      // Typing into an empty input fires no change until every part of it is filled in.
      onKeyUp={read}
      rightSectionWidth={48}
      rightSection={
        input.value !== '' && (
          <CloseButton
            size={44}
            iconSize={20}
            aria-label={i18n.t('Clear this time')}
            onClick={({ currentTarget }) => {
              const element = currentTarget.form?.elements.namedItem(name);
              if (element instanceof HTMLInputElement) element.value = '';
              set('');
            }}
          />
        )
      }
    />
  );
}

export function moment(name: string, label: string, description: string | undefined): Field {
  return {
    columns: [name],
    initial: asTypedMoment,
    Input: () => <MomentInput name={name} label={label} description={description} />,
  };
}
