// What changed in stored rows from format 1 to format 2. The migrations make the same changes in SQL.
import { cleanContacts } from './clean-contacts.ts';
import { deepJsonAsText } from './deep-json.ts';
import { withoutNullWords } from './null-words.ts';
import type { Step } from './step.ts';

export const toFormat2: Step = {
  addedColumns: {},
  rewrite: (table, fields) => deepJsonAsText(table, withoutNullWords(table, cleanContacts(fields))),
};
