// Replaces what a row's links say, which is an id in the file, a slug or a name, with the ids that
// those rows have here.
import { columnsOf, typeOf, type TableName } from '@joinery/shared/content/content-types';
import { parentLink, partOf, type Link } from '@joinery/shared/content/links';
import { inSentence } from '@joinery/shared/content/record-name';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { blankRow, type Fields } from '@joinery/shared/content/rows';
import { matchCategory } from '@joinery/shared/site/catalogue/match-category';
import { firstText, shorten } from '@joinery/shared/text/stored-text';
import { folded, foldedEnd } from './folded.ts';
import { firstHalf, isUuid, numberId } from './identify.ts';
import { fixedPageNamed } from './page-names.ts';

/** A table as it will be after the import. */
export interface PlannedTable {
  rows: Fields[];
  /** The rows of its file that are not imported because they were unpublished. */
  withheld: Fields[];
  /** For each row of its file, by `numberId`: its id here, if it has one. */
  idsInFile: Map<string, unknown>;
  /** The rows of its file, with their slugs and names as typed, and their ids here. */
  inFile?: Fields[];
}

/** Sets a row's links. Returns the reason if the row cannot be imported. */
type Linker = (values: Fields, changes?: string[]) => string | undefined;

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

/**
 * Finds rows by slug, or else by name. The folder's own come first, since one of them may have lost
 * its slug to a row that was here before.
 */
function nameFinder(table: TableName, target: PlannedTable): (name: string) => Fields[] {
  const columns =
    table === 'pages'
      ? ['page_name', 'title']
      : [columnsOf(table, 'slug')[0]?.column, typeOf(table).title].filter(
          (name) => name !== undefined,
        );
  const indexes = [target.inFile ?? [], target.rows].flatMap((rows) =>
    columns.map((column) => Map.groupBy(rows, (row) => folded(firstText(row[column]) ?? ''))),
  );
  const named = (key: string): Fields[] | undefined =>
    key === '' ? undefined : indexes.map((index) => index.get(key)).find(Boolean);
  return (name) =>
    named(foldedEnd(name)) ??
    (table === 'pages' ? named(folded(fixedPageNamed(name) ?? '')) : undefined) ??
    [];
}

function linkerOf({ from, column, to, isRequired, onDelete }: Link, target: PlannedTable): Linker {
  const isParent = parentLink(from)?.column === column;
  const all = [...target.rows, ...target.withheld];
  const field = typeOf(from).fields[column];
  const kind = inSentence(field?.name ?? field?.label ?? typeOf(to).name).toLowerCase();

  /** A number means that row of this folder's file, or else one that an earlier run imported. */
  const withNumber = (number: string): Fields[] => {
    const wanted = numberId(to, number);
    const idHere = target.idsInFile.get(wanted);
    if (isUuid(number)) return all.filter(({ id }) => id === (idHere ?? wanted));
    return target.idsInFile.has(wanted)
      ? all.filter(({ id }) => id === idHere)
      : all.filter(({ id }) => firstHalf(id) === firstHalf(wanted));
  };

  const withName = nameFinder(to, target);
  const ids = new Set(all.map(({ id }) => id));

  return (values, changes = []) => {
    const cell = firstText(values[column]);
    const numbered = cell === undefined ? [] : withNumber(cell);
    if (numbered.length > 1)
      return `more than one imported ${kind} had the number ${cell}. Put the ${to} file that it means in this folder`;
    const isName = cell !== undefined && numbered.length === 0 && !/^\d+$/.test(cell);
    const [found, other] = isName ? withName(cell).filter(({ id }) => ids.has(id)) : numbered;
    const said = `“${shorten(cell ?? '', 60)}”`;
    if (other) return `more than one ${kind} is called ${said}. Give its slug or its id`;
    const id = found?.['id'] ?? (isParent ? guessParent(from, values, all) : undefined);
    const isWithheld = target.withheld.some((row) => row['id'] === id);
    if (id === undefined || isWithheld) delete values[column];
    else values[column] = id;
    // The older site left a tile with no slug, or a card with no title, off its home page.
    if (values[column] && partOf(from) === 'home' && from !== 'home_services')
      values[from === 'home_products' ? 'slug' : 'title'] ??= '';

    const needsTarget = cell !== undefined && (isRequired || (onDelete === 'delete' && !isParent));
    if (isWithheld && (isParent || needsTarget))
      return `its ${kind} was not published, and is not brought in`;
    if (cell === undefined || values[column]) return undefined;
    if (needsTarget) return `its ${kind} does not exist${isName ? `: ${said}` : ''}`;
    if (!isParent) changes.push(`its ${kind} ${said} is not here, so it is linked to none`);
    return undefined;
  };
}

export function linker(links: Link[], planned: Map<TableName, PlannedTable>): Linker {
  const linkers = links.flatMap((link) => {
    const target = planned.get(link.to);
    return target ? linkerOf(link, target) : [];
  });
  return (values, changes) => linkers.map((link) => link(values, changes)).find(Boolean);
}
