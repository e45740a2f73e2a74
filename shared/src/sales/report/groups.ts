import { addressKey, partsOf, readableAddress } from '../../routes/address.ts';
import { englishPath } from '../../routes/in-language.ts';
import { withoutHidden } from '../../text/typed-text.ts';
import { broughtBy } from '../enquiries/origin-words.ts';
import { figuresOf, type Figures } from './figures.ts';
import type { Outcome } from './outcomes.ts';
import { addMonths, type Period } from './periods.ts';

export interface Group extends Figures {
  /** Empty for the enquiries that have none. A month is "2026-03", and a source is as stored. */
  name: string;
}

/** One name for a page, in either language and with any query. An import may hold other text. */
function pageName(address: string | null | undefined): string | null | undefined {
  if (!address?.startsWith('/')) return address;
  return readableAddress(addressKey(englishPath(partsOf(address).path)));
}

const namers = {
  month: ({ date }) => date?.slice(0, 7),
  source: ({ enquiry }) => enquiry.source,
  campaign: ({ enquiry }) => broughtBy(enquiry).campaign,
  channel: ({ enquiry }) => broughtBy(enquiry).channel,
  page: ({ enquiry }) => pageName(enquiry.source_page),
  landing: ({ enquiry }) => pageName(broughtBy(enquiry).page),
  product: ({ enquiry }) => enquiry.product,
} satisfies Record<string, (outcome: Outcome) => string | null | undefined>;

export type Grouping = keyof typeof namers;

/** "Spring Sale", "spring-sale" and "spring_sale" are one name. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
}

/** On a tie it is the first in the alphabet, so that every device shows the same. */
function commonest(spellings: string[]): string {
  const counted = [...Map.groupBy(spellings.toSorted(), (spelling) => spelling)];
  return counted.toSorted(([, first], [, second]) => second.length - first.length)[0]?.[0] ?? '';
}

/** The largest first, and last the enquiries that have no such name. */
function largestFirst(outcomes: Outcome[], grouping: Grouping): Group[] {
  const isPage = grouping === 'page' || grouping === 'landing';
  const named = outcomes.map((outcome) => ({
    outcome,
    name: withoutHidden(namers[grouping](outcome) ?? ''),
  }));
  return [...Map.groupBy(named, ({ name }) => (isPage ? name : keyOf(name))).values()]
    .map((members) => ({
      name: commonest(members.map(({ name }) => name)),
      ...figuresOf(members.map(({ outcome }) => outcome)),
    }))
    .toSorted(
      (first, second) =>
        Number(!first.name) - Number(!second.name) ||
        second.enquiries - first.enquiries ||
        second.won - first.won ||
        (first.name < second.name ? -1 : 1),
    );
}

/** One mistyped year must not fill the report with a century of empty months. */
const mostQuietMonths = 120;

/** The newest first. A month with no enquiry is listed too, since that is worth seeing. */
function newestFirst(outcomes: Outcome[], { from, to }: Period): Group[] {
  const months = new Map(largestFirst(outcomes, 'month').map((group) => [group.name, group]));
  const known = [from, to, ...months.keys()].filter(Boolean).toSorted();
  const [first = '', last = ''] = [known[0]?.slice(0, 7), known.at(-1)?.slice(0, 7)];
  if (!last) return [...months.values()];
  for (let back = 0; back < mostQuietMonths; back++) {
    const name = addMonths(last, -back);
    if (name < first) break;
    if (!months.has(name)) months.set(name, { name, ...figuresOf([]) });
  }
  return [...months.values()].toSorted((one, other) => (one.name < other.name ? 1 : -1));
}

/** `outcomes` are those within the period. Each is in exactly one group. */
export function groupsOf(outcomes: Outcome[], grouping: Grouping, period: Period): Group[] {
  return grouping === 'month' ? newestFirst(outcomes, period) : largestFirst(outcomes, grouping);
}
