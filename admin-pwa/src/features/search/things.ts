import { tableNames, type TableName } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import type { FormDraft } from '../../data/store/database.ts';
import { hasForm } from '../../editor/form-address.ts';
import { factsIn, hasOneRow } from './facts.ts';
import { pagesIn } from './pages.ts';
import { recordsIn } from './records.ts';
import { ranks, type SearchedSection, type TableRow, type UnreadThing } from './thing.ts';
import { withUnfinished } from './unfinished.ts';

export const searchedTables = tableNames.filter(hasForm);

const recordTables = new Set(
  searchedTables.filter((table) => !hasOneRow(table) && !['pages', 'page_content'].includes(table)),
);

export function sectionThing({ path, title, description }: SearchedSection): UnreadThing {
  const address = `${adminPath}/${path}`;
  const texts = [{ text: description, addressOf: () => address }];
  return {
    id: address,
    rank: ranks.section,
    madeFrom: undefined,
    read: () => ({ title, kind: i18n.t('Section'), address, texts }),
  };
}

/**
 * Everything that Search finds, with what is likeliest to be wanted first. `isOffered` is false for
 * a table whose results would lead to a section that the role lacks.
 */
export function thingsIn(
  sections: SearchedSection[],
  rows: TableRow[],
  drafts: FormDraft[],
  isOffered: (table: TableName) => boolean,
): UnreadThing[] {
  const saved = [
    ...sections.map(sectionThing),
    ...searchedTables
      .filter(hasOneRow)
      .filter(isOffered)
      .flatMap((table) => factsIn(table, rows)),
    ...(isOffered('pages') ? pagesIn(rows) : []),
    ...recordsIn(rows.filter(({ table }) => recordTables.has(table) && isOffered(table))),
  ];
  return withUnfinished(saved, drafts).toSorted((first, second) => first.rank - second.rank);
}
