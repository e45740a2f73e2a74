import { typeOf, type EditedTable } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Collection } from './description.ts';
import { formFields } from './fields/defaults.tsx';
import type { Field } from './fields/field.ts';

/** A table's words and inputs, from its definition. `own` replaces some of the inputs. */
export function describeForm(
  table: EditedTable,
  own?: Field[],
): Pick<Collection, 'table' | 'noun' | 'singular' | 'plural' | 'fields'> {
  const { words, name } = typeOf(table);
  const say = (word: 'noun' | 'singular' | 'plural'): string => i18n.t(words?.[word] ?? name);
  return {
    table,
    noun: say('noun'),
    singular: say('singular'),
    plural: say('plural'),
    fields: formFields(table, own),
  };
}
