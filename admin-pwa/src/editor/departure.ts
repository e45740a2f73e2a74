// What deleting a row does to the site's addresses, and the redirects that would carry its visitors on.
import { addressOf } from '@joinery/shared/content/address-of';
import { columnsOf, type TableName } from '@joinery/shared/content/content-types';
import { cascadesFrom } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { partsOf, readableAddress } from '@joinery/shared/routes/address';
import { languageAt } from '@joinery/shared/routes/in-language';
import { paths, productPrefix } from '@joinery/shared/routes/paths';
import { readOldAddress } from '@joinery/shared/routes/typed-address';
import { namedPages, type NamedPage } from '@joinery/shared/site/moving/named-pages';
import { pageSuggester } from '@joinery/shared/site/moving/suggest-page';
import { outlineOf, routeAt, type Site } from '@joinery/shared/site/pages/site';
import { redirectList } from '@joinery/shared/site/redirects';
import type { Operation } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import type { SeenRow } from '../data/store/deletion.ts';
import { redirectMaker } from '../data/store/forwarding.ts';
import type { DeviceContent } from '../data/store/rows.ts';
import { snapshotOf, withOperations } from '../data/store/snapshot.ts';
import { asText } from './fields/field.ts';

export interface Forwarding {
  /** The address of the page that goes. */
  path: string;
  choices: NamedPage[];
  /** A close match, or else the list that the page is in. */
  suggested: string;
  /** Where the address leads with no redirect of its own, as it may under a folder's rule. */
  otherwise: string | undefined;
  /** The old addresses in Redirects that stop working wherever its visitors are sent. */
  stillLost: string[];
  /** What joins the deletion, to send its visitors to this page or, if it is empty, nowhere. */
  operationsFor: (to: string) => Operation[];
}

export interface Departure {
  /** The old addresses in Redirects that stop working, unless its visitors are sent on. */
  lost: string[];
  /** Absent if no published page goes. A draft has none, so its address is never written. */
  forwarding?: Forwarding;
}

function deletion(row: SeenRow): Operation {
  return { ...row, kind: 'delete', values: {} };
}

/** The database deletes these by itself. A tile among them may give the page another address. */
function cascadeOf(content: ReadonlyMap<TableName, Fields[]>, { table, id }: SeenRow): SeenRow[] {
  return cascadesFrom(table).flatMap(({ from, column }) =>
    (content.get(from) ?? [])
      .filter((base) => base[column] === id)
      .map((base) => ({ table: from, id: asText(base['id']), base })),
  );
}

function pageOf(site: Site, { table, id, base }: SeenRow): string | undefined {
  // A draft's slug may be a former address of another row's page.
  if (base['is_draft'] === true) return undefined;
  const [slug] = columnsOf(table, 'slug');
  const address = slug?.prefix
    ? slug.prefix + (firstText(base[slug.column]) ?? id)
    : addressOf(table, base);
  return routeAt(site, address)?.path;
}

export function departureOf(
  content: DeviceContent,
  rows: [SeenRow, ...SeenRow[]],
  siteUrl: string,
): Departure {
  const siteAfter = (operations: Operation[]): Site =>
    outlineOf(snapshotOf(withOperations(content, operations)), siteUrl);
  const redirectCreation = redirectMaker(content.get('redirects') ?? []);
  const stored = (content.get('redirects') ?? []).map((base) => ({
    from: asText(base['from_path']),
    to: asText(base['to_path']),
    removal: deletion({ table: 'redirects', id: asText(base['id']), base }),
  }));
  /** A redirect from a live page's address does nothing, and would wake up once the page had gone. */
  const dormantAt = (path: string | undefined): Operation[] =>
    stored.flatMap(({ from, removal }) => (from === path ? removal : []));

  const before = siteAfter([]);
  const path = pageOf(before, rows[0]);
  const deletions = [...rows, ...cascadeOf(content, rows[0])].map(deletion);
  const after = siteAfter([...deletions, ...dormantAt(path)]);

  const working = ({ redirects }: Site): Set<string> => new Set(redirects.map(({ from }) => from));
  function lostIn(site: Site): string[] {
    const [was, is] = [working(before), working(site)];
    const lost = stored.filter(({ from }) => was.has(from) && !is.has(from));
    return lost.map(({ from }) => readableAddress(from)).toSorted();
  }
  const lost = lostIn(after);
  if (path === undefined || after.pagePaths.has(path) || readOldAddress(path).address !== path)
    return { lost };

  // Redirects that lead to the page follow it through this one, and lead to it again if it returns.
  const withOwn = [...deletions, ...dormantAt(path), redirectCreation(path, paths.home)];
  const forwarded = siteAfter(withOwn);
  // The site makes some addresses from the row itself, such as a product's id. They must now be stored.
  const aliases = before.redirects
    .filter(({ from, to }) => partsOf(to).path === path && languageAt(from) === 'en')
    .filter(({ from }) => !forwarded.serves(from) && !stored.some((rule) => rule.from === from))
    .map(({ from }) => redirectCreation(from, path));

  const choices = namedPages(before, content).filter((page) => after.pagePaths.has(page.path));
  const parent = path.startsWith(productPrefix) ? paths.products : path.replace(/\/[^/]*$/, '');
  const list = choices.find((page) => page.path === parent)?.path;
  const answer = after.answerAt(path);
  return {
    lost,
    forwarding: {
      path,
      choices,
      suggested: pageSuggester(choices)(path) ?? list ?? paths.home,
      otherwise: answer.kind === 'redirect' ? answer.to : undefined,
      stillLost: lostIn(aliases.length > 0 ? siteAfter([...withOwn, ...aliases]) : forwarded),
      operationsFor(to) {
        if (to === '') return dormantAt(path);
        const isCircle = redirectList(stored).wouldLoop({ from: path, to });
        return [
          ...dormantAt(path),
          ...(isCircle ? dormantAt(to) : []),
          redirectCreation(path, to),
          ...aliases,
        ];
      },
    },
  };
}
