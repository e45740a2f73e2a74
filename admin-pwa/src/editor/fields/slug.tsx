import { slugTakenMessage } from '@joinery/shared/content/form-fields';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { freeSlug, slugFrom } from '@joinery/shared/text/slug';
import { Button, Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useFieldUndo } from '../use-field-undo.ts';
import { asText, type Field } from './field.ts';
import { useTextInput } from './use-text-input.ts';

interface SlugOptions {
  /** The column that a slug is generated from. */
  from: string;
  /** What comes before the slug in the page's address. */
  path: string;
  required?: boolean;
}

/** A page's address. Unless it is required, an empty one is generated on saving. */
export function slug(column: string, label: string, { from, path, required }: SlugOptions): Field {
  const hint = required
    ? i18n.t('The end of its address.')
    : i18n.t('Left empty, it is made from the name.');

  function Input(): ReactNode {
    const input = useTextInput(column);
    const form = useFormContext<Fields>();
    const offerUndo = useFieldUndo();
    function generate(): void {
      const [before, made] = [input.value, slugFrom(asText(form.getValues<string>(from)))];
      input.onChange(made);
      if (before !== '' && before !== made)
        offerUndo(i18n.t('“{before}” was replaced', { before }), () => input.onChange(before));
    }
    return (
      <TextInput
        label={label}
        required={required}
        description={input.value ? <bdi dir="ltr">{path + input.value}</bdi> : hint}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        styles={{ wrapper: { flex: 1, margin: 0 }, description: { overflowWrap: 'anywhere' } }}
        inputContainer={(box) => (
          <Group gap="xs" wrap="nowrap" my={5}>
            {box}
            <Button variant="default" onClick={generate}>
              {i18n.t('Generate')}
            </Button>
          </Group>
        )}
        {...input}
        dir="ltr"
      />
    );
  }

  const settle: Field['settle'] = (values, otherRows, _isAdding, opened) => {
    const taken = new Set(otherRows.map((row) => asText(row[column])));
    const typed = asText(values[column]);
    // An untouched slug is not written. Sync may have numbered it since, as another row had it.
    const isWritten = typed !== '' && typed !== opened?.[column];
    if (isWritten && taken.has(typed)) return { name: column, error: slugTakenMessage };
    return { values: { [column]: typed || freeSlug(asText(values[from]), taken) || null } };
  };

  return { columns: [column], Input, settle };
}
