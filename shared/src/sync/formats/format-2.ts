// What changed in stored rows from format 1 to format 2. The migrations make the same changes in SQL.
import { cleanContacts } from './clean-contacts.ts';
import { deepJsonAsText } from './deep-json.ts';
import { keptOffHome } from './home-links.ts';
import { withoutNullWords } from './null-words.ts';
import { withUnderscores } from './piece-names.ts';
import type { Step } from './step.ts';

export const toFormat2: Step = {
  addedColumns: { pages: { title: null } },
  rewrite: (table, fields) =>
    [withoutNullWords, deepJsonAsText, withUnderscores, keptOffHome].reduce(
      (row, change) => change(table, row),
      cleanContacts(fields),
    ),
};
