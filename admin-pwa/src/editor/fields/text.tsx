import { Textarea, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Bilingual, type OneLanguage, type Translatable } from '../translation/bilingual.tsx';
import type { Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

type TextOptions = Pick<TextInputProps, 'required' | 'placeholder' | 'description'>;
type LineOptions = TextOptions &
  Pick<TextInputProps, 'type' | 'inputMode' | 'autoCapitalize' | 'readOnly'>;

interface Named {
  name: string;
  label: string;
}

function Line({ name, original, ...input }: OneLanguage & LineOptions): ReactNode {
  // An address or a number reads from the left, in the Arabic admin too.
  const isProse = input.type === undefined && (input.inputMode ?? 'text') === 'text';
  return (
    <TextInput
      autoComplete="off"
      placeholder={original}
      {...input}
      {...useTextInput(name, original)}
      {...(!isProse && { dir: 'ltr' })}
    />
  );
}

function Lines({ name, original, ...input }: OneLanguage & TextOptions): ReactNode {
  return (
    <Textarea
      autosize
      minRows={2}
      maxRows={16}
      placeholder={original}
      {...input}
      {...useTextInput(name, original)}
    />
  );
}

export function LineInput(props: Translatable & LineOptions): ReactNode {
  const { isUntranslated: _isUntranslated, ...input } = props;
  return (
    <Bilingual {...props} english={<Line {...input} />} arabic={(twin) => <Line {...twin} />} />
  );
}

export function LinesInput(props: Translatable & TextOptions): ReactNode {
  const { isUntranslated: _isUntranslated, ...input } = props;
  return (
    <Bilingual {...props} english={<Lines {...input} />} arabic={(twin) => <Lines {...twin} />} />
  );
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
