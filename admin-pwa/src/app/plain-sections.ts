import { tableNames, typeOf, type EditedTable } from '@joinery/shared/content/content-types';
import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { lazyPart } from '../ui/lazy-part.ts';
import type { Section } from './sections.ts';

/** The sections that are made from a table's definition alone: see `plainList`. */
export const plainSections: Section[] = tableNames
  .filter((table): table is EditedTable => typeOf(table).section !== undefined)
  .flatMap((table) => {
    const { section, plainList } = typeOf(table);
    if (!section || !plainList) return [];
    return {
      path: section,
      group: 'more',
      isFor: (role) => mayWrite(role, table),
      title: i18n.t(plainList.title),
      description: i18n.t(plainList.description),
      Screen: lazyPart(async () => (await import('../editor/collection.tsx')).collection(table)),
    };
  });
