import { useController, type ControllerRenderProps } from 'react-hook-form';
import { asText } from './field.ts';

type TextForm = Record<string, string>;
type TextInputProps = ControllerRenderProps<TextForm> & { error: string | undefined; dir: 'auto' };

/** The props that tie a Mantine input to one of the form's text values. */
export function useTextInput(name: string): TextInputProps {
  const { field, fieldState } = useController<TextForm>({ name });
  return { ...field, value: asText(field.value), error: fieldState.error?.message, dir: 'auto' };
}
