// Replaces the ids in a row's links, which are the file's, with the ids that those rows have here.
import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { parentLink, partOf, type Link } from '@joinery/shared/content/links';
import { inSentence } from '@joinery/shared/content/record-name';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { blankRow, type Fields } from '@joinery/shared/content/rows';
import { matchCategory } from '@joinery/shared/site/catalogue/match-category';
import { firstText } from '@joinery/shared/text/stored-text';
import { firstHalf, isUuid, numberId } from './identify.ts';

/** A table as it will be after the import. */
export interface PlannedTable {
  rows: Fields[];
  /** The rows of its file that are not imported because they were unpublished. */
  withheld: Fields[];
  /** For each row of its file, by `numberId`: its id here, if it has one. */
  idsInFile: Map<string, unknown>;
}

/** Sets a row's links. Returns the reason if the row cannot be imported. */
type Linker = (values: Fields) => string | undefined;

/** An older site's tiles and cards have no links, so their subject is found by slug or by name. */
function guessParent(table: TableName, values: Fields, parents: Fields[]): unknown {
  const slug = firstText(values['slug'])?.toLowerCase() ?? null;
  if (table === 'home_blog_cards') return parents.find((post) => post['slug'] === slug)?.['id'];
  if (table !== 'home_products') return undefined;
  const categories = parents.map((row) =>
    rowSchemas.product_categories.parse({ ...blankRow('product_categories'), ...row }),
  );
  const tile = { category_id: null, category_name: String(values['category_name']), slug };
  return matchCategory(tile, categories)?.id;
}

function linkerOf({ from, column, to, isRequired }: Link, target: PlannedTable): Linker {
  const isParent = parentLink(from)?.column === column;
  const all = [...target.rows, ...target.withheld];
  const field = typeOf(from).fields[column];
  const kind = inSentence(field?.name ?? field?.label ?? typeOf(to).name).toLowerCase();

  /** A number means that row of this folder's file, or else one that an earlier run imported. */
  const withNumber = (number: string): Fields[] => {
    const wanted = numberId(to, number);
    if (isUuid(number)) return all.filter(({ id }) => id === wanted);
    return target.idsInFile.has(wanted)
      ? all.filter(({ id }) => id === target.idsInFile.get(wanted))
      : all.filter(({ id }) => firstHalf(id) === firstHalf(wanted));
  };

  return (values) => {
    const number = firstText(values[column]);
    const [found, other] = number === undefined ? [] : withNumber(number);
    if (other)
      return `more than one imported ${kind} had the number ${number}. Put the ${to} file that it means in this folder`;
    const id = found?.['id'] ?? (isParent ? guessParent(from, values, all) : undefined);
    const isWithheld = target.withheld.some((row) => row['id'] === id);
    if (id === undefined || isWithheld) delete values[column];
    else values[column] = id;
    // The older site left a tile with no slug, or a card with no title, off its home page.
    if (values[column] && partOf(from) === 'home' && from !== 'home_services')
      values[from === 'home_products' ? 'slug' : 'title'] ??= '';

    const needsTarget = number !== undefined && isRequired;
    if (isWithheld && (isParent || needsTarget))
      return `its ${kind} was not published, and is not brought in`;
    return id === undefined && needsTarget ? `its ${kind} does not exist` : undefined;
  };
}

export function linker(links: Link[], planned: Map<TableName, PlannedTable>): Linker {
  const linkers = links.flatMap((link) => {
    const target = planned.get(link.to);
    return target ? linkerOf(link, target) : [];
  });
  return (values) => linkers.map((link) => link(values)).find(Boolean);
}
