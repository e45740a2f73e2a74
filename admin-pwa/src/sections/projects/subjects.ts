// What a project shows is one value in its form, a list of product ids and trade names. Each is a row
// of `project_subjects`, so two devices can change the list at once without a conflict.
import { derivedId } from '@joinery/shared/content/derived-id';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { tradeNames } from '@joinery/shared/routes/paths';
import type { Operation } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import { difference, uniq } from 'es-toolkit';
import { createOperation } from '../../data/store/drafts.ts';
import type { Change } from '../../data/store/outbox.ts';
import type { Saving } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { partsIn } from '../../editor/parts.ts';

const table = 'project_subjects';

/** Reads the form's own value. */
export function subjectsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.map(asText) : [];
}

export function subjectsOf(rows: Fields[]): string[] {
  return uniq(rows.flatMap((row) => firstText(row['product_id'], row['trade']) ?? [])).toSorted();
}

function addition(project_id: string, subject: string): Operation {
  return tradeNames.some((name) => name === subject)
    ? createOperation(table, derivedId(table, project_id, '', subject), {
        project_id,
        trade: subject,
      })
    : createOperation(table, derivedId(table, project_id, subject, ''), {
        project_id,
        product_id: subject,
      });
}

export function subjectChanges({ draft, all, touched }: Saving): Change[] {
  if (touched['subjects'] === undefined) return [];
  const chosen = subjectsIn(touched['subjects']);
  const seen = partsIn(draft.preset, table);
  const removals = seen
    .filter(({ base }) => subjectsOf([base]).some((subject) => !chosen.includes(subject)))
    .map((row): Operation => ({ kind: 'delete', ...row, values: {} }));
  const additions = difference(chosen, subjectsOf(seen.map(({ base }) => base))).map((subject) =>
    addition(draft.id, subject),
  );
  const title = i18n.t('What {name} shows', { name: asText(all['title']) });
  return [...removals, ...additions].map((operation) => ({ title, operations: [operation] }));
}
