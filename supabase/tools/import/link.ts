// Points a row at its category or its post.
import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { links, type Link } from '@joinery/shared/content/links';
import { inSentence } from '@joinery/shared/content/record-name';
import { blankRow, rowSchemas, type Fields } from '@joinery/shared/content/rows';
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

/** Links a row, and gives the reason if it cannot be brought in. */
type Linker = (values: Fields) => string | undefined;

function linkerOf(
  { from: table, column, to: parentTable, onDelete }: Link,
  parents: Parents,
): Linker {
  const isCard = table === 'home_blog_cards';
  const all = [...parents.rows, ...parents.withheld];
  const label = typeOf(table).fields[column];
  const kind = inSentence(label?.name ?? label?.label ?? typeOf(parentTable).name).toLowerCase();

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
    return values[column] !== undefined || onDelete === 'unlink'
      ? undefined
      : `its ${kind} does not exist`;
  };
}

export function linker(table: ImportedTable, planned: Map<TableName, Parents>): Linker {
  const linkers = links[table].flatMap((link) => {
    const parents = planned.get(link.to);
    return parents ? linkerOf(link, parents) : [];
  });
  return (values) => linkers.map((link) => link(values)).find(Boolean);
}
