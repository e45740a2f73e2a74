import { useState } from 'react';
import { useController, type ControllerRenderProps } from 'react-hook-form';
import { isArabicName } from '../translation/names.ts';
import { asText } from './field.ts';

// Mantine gives `dir` only to the input's wrapper.
export const arabicWriting = {
  dir: 'rtl',
  lang: 'ar',
  attributes: { input: { dir: 'rtl' } },
} as const;

type TextForm = Record<string, string>;
type Writing = { dir: 'auto' } | typeof arabicWriting;
type TextInputProps = ControllerRenderProps<TextForm> & { error: string | undefined } & Writing;

export function writingOf(name: string): Writing {
  return isArabicName(name) ? arabicWriting : { dir: 'auto' };
}

/**
 * The props that tie a Mantine input to one of the form's text values. `original` stands in for an
 * empty value until it is edited, so it can be changed, but is not saved unchanged.
 */
export function useTextInput(name: string, original = ''): TextInputProps {
  const { field, fieldState } = useController<TextForm>({ name });
  const value = asText(field.value);
  const [hasHadText, setHasHadText] = useState(false);
  if (original !== '' && value !== '' && !hasHadText) setHasHadText(true);
  return {
    ...field,
    onChange(change: unknown) {
      if (original !== '') setHasHadText(true);
      field.onChange(change);
    },
    value: hasHadText ? value : value || original,
    error: fieldState.error?.message,
    ...writingOf(name),
  };
}
