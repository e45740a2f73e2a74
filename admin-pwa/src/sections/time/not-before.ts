import { asText, type Field } from '../../editor/fields/field.ts';

/** Refuses, beside this field, an end that is before the start in another column. */
export function notBefore(field: Field, startColumn: string, error: string): Field {
  const [name = ''] = field.columns;
  return {
    ...field,
    settle: (values) =>
      Date.parse(asText(values[name])) < Date.parse(asText(values[startColumn]))
        ? { name, error }
        : { values: {} },
  };
}
