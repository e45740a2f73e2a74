import { tableNames } from '@joinery/shared/content/content-types';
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

/** Everything that Search finds, with what is likeliest to be wanted first. */
export function thingsIn(
  sections: SearchedSection[],
  rows: TableRow[],
  drafts: FormDraft[],
): UnreadThing[] {
  const saved = [
    ...sections.map(sectionThing),
    ...searchedTables.filter(hasOneRow).flatMap((table) => factsIn(table, rows)),
    ...pagesIn(rows),
    ...recordsIn(rows.filter(({ table }) => recordTables.has(table))),
  ];
  return withUnfinished(saved, drafts).toSorted((first, second) => first.rank - second.rank);
}
