// Points a row at its category or its post.
import { blankRow } from '@joinery/shared/content/blank-row';
import { rowSchemas, type Fields } from '@joinery/shared/content/rows';
import { matchCategory } from '@joinery/shared/site/catalogue/match-category';
import { firstText } from '@joinery/shared/text/stored-text';
import { firstHalf, isUuid, numberId } from './identify.ts';
import type { ImportedTable } from './source.ts';

/** A table as it will be after the import. */
export interface Parents {
  rows: Fields[];
  /** The rows of its file that are not brought in because they were unpublished. */
  withheld: Fields[];
  /** For each row of its file, by `numberId`: its id here, if it has one. */
  idsInFile: Map<string, unknown>;
}

function parentTableOf(table: ImportedTable): ImportedTable {
  if (table === 'home_blog_cards') return 'blogs';
  return table.startsWith('maintenance') ? 'maintenance_categories' : 'product_categories';
}

/** Returns a function that links a row, and gives the reason if it cannot be brought in. */
export function linker(
  table: ImportedTable,
  planned: Map<ImportedTable, Parents>,
): (values: Fields) => string | undefined {
  const isCard = table === 'home_blog_cards';
  const column = isCard ? 'blog_id' : 'category_id';
  const parentTable = parentTableOf(table);
  const parents = planned.get(parentTable);
  if (!parents || !(column in rowSchemas[table].shape)) return () => undefined;
  const all = [...parents.rows, ...parents.withheld];
  const kind = isCard ? 'post' : 'category';

  /** A number means the row of this folder's file, and otherwise one that an earlier run brought in. */
  const withNumber = (number: string): Fields[] => {
    const wanted = numberId(parentTable, number);
    if (isUuid(number)) return all.filter(({ id }) => id === wanted);
    return parents.idsInFile.has(wanted)
      ? all.filter(({ id }) => id === parents.idsInFile.get(wanted))
      : all.filter(({ id }) => firstHalf(id) === firstHalf(wanted));
  };

  return (values) => {
    const number = firstText(values[column]) ?? '';
    const [parent, other] = withNumber(number);
    if (other)
      return `more than one imported ${kind} had the number ${number}. Put the ${parentTable} file that it means in this folder`;
    values[column] = parent?.['id'];

    const slug = firstText(values['slug'])?.toLowerCase() ?? null;
    if (isCard) values[column] ??= all.find((post) => post['slug'] === slug)?.['id'];
    if (table === 'home_products') {
      const categories = all.map((row) =>
        rowSchemas.product_categories.parse({ ...blankRow(parentTable), ...row }),
      );
      values[column] ??= matchCategory(
        { category_id: null, category_name: String(values['category_name']), slug },
        categories,
      )?.id;
    }
    if (parents.withheld.some(({ id }) => id === values[column]))
      return `its ${kind} was not published, and is not brought in`;
    return values[column] !== undefined || table.startsWith('home_')
      ? undefined
      : 'its category does not exist';
  };
}
