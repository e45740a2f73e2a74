import { jsonAliases } from './aliases.ts';

/** Maps each alias that older sites used for a hero's key to the form field that edits it. */
const fieldNames = new Map(
  Object.entries(jsonAliases.hero).map(([key, alias]) => [`hero.${alias}`, `hero.${key}`]),
);

/** Each string in a column's value, by its field's name in the form: "title", or "faq.0.answer". */
export function textLeaves(field: string, value: unknown): [field: string, text: string][] {
  if (typeof value === 'string') return [[fieldNames.get(field) ?? field, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => textLeaves(`${field}.${key}`, inner));
}
