import { timeOf } from '../text/dates.ts';

interface Ordered {
  id: string;
  created_at?: string;
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** A row with an impossible date counts as the oldest. */
function byCreation(first: Ordered, second: Ordered): number {
  return (
    (timeOf(first.created_at ?? '') ?? 0) - (timeOf(second.created_at ?? '') ?? 0) ||
    collator.compare(first.id, second.id)
  );
}

export function byCategoryName(
  first: Ordered & { category_name: string },
  second: Ordered & { category_name: string },
): number {
  return collator.compare(first.category_name, second.category_name) || byCreation(first, second);
}

/** Rows without a position come last, in the order of `otherwise`. */
export function byPosition<Item extends Ordered & { position?: number | null }>(
  otherwise: (first: Item, second: Item) => number = byCreation,
): (first: Item, second: Item) => number {
  const last = Number.MAX_SAFE_INTEGER;
  return (first, second) =>
    (first.position ?? last) - (second.position ?? last) || otherwise(first, second);
}

export function byNewestPost(
  first: Ordered & { date: string | null },
  second: Ordered & { date: string | null },
): number {
  return collator.compare(second.date ?? '', first.date ?? '') || byCreation(second, first);
}

/** A project with no year counts as one from the year in which it was added. */
export function byNewestProject(
  first: Ordered & { year: number | null },
  second: Ordered & { year: number | null },
): number {
  const yearOf = ({ year, created_at = '' }: typeof first): number =>
    year ?? new Date(timeOf(created_at) ?? 0).getUTCFullYear();
  return yearOf(second) - yearOf(first) || byCreation(second, first);
}

const serviceOrder = [
  /furniture/i,
  /door/i,
  /fit.?out|interior/i,
  /pallet/i,
  /packag/i,
  /mainten/i,
];

type ServiceCard = Ordered & { position: number | null; title?: string | null };

function priority({ title }: ServiceCard): number {
  const place = serviceOrder.findIndex((keyword) => keyword.test(title ?? ''));
  return place === -1 ? serviceOrder.length : place;
}

/** As dragged; otherwise by the keywords in their titles. */
export const byServiceOrder = byPosition<ServiceCard>(
  (first, second) => priority(first) - priority(second) || byCreation(first, second),
);

/** Those that have not been dragged come first, newest first. The rest follow as dragged. */
export function byTileOrder(
  first: Ordered & { position: number | null },
  second: Ordered & { position: number | null },
): number {
  return (first.position ?? -1) - (second.position ?? -1) || byCreation(second, first);
}
