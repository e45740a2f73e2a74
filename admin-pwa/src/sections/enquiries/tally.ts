import { i18n } from '@joinery/shared/i18n/i18n';
import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { formatMonth } from '../../ui/formats.ts';

export interface Bar {
  label: string;
  total: number;
}

const namedProducts = 6;

/** The twelve months up to `today`, in Bahrain, and the most asked-about products in them. */
export function tally(enquiries: Enquiry[], today: string): { months: Bar[]; products: Bar[] } {
  const byMonth = Map.groupBy(enquiries, ({ submitted_at }) =>
    dateInBahrain(submitted_at)?.slice(0, 7),
  );
  const months = Array.from({ length: 12 }, (_, index) => {
    const start = new Date(`${today.slice(0, 7)}-01`);
    start.setUTCMonth(start.getUTCMonth() - 11 + index);
    return {
      label: formatMonth(start),
      within: byMonth.get(start.toISOString().slice(0, 7)) ?? [],
    };
  });

  const year = months.flatMap(({ within }) => within);
  const named = [...Map.groupBy(year, ({ product }) => product)]
    .flatMap(([label, { length: total }]) => (label ? { label, total } : []))
    .toSorted((first, second) => second.total - first.total)
    .slice(0, namedProducts);
  const others = named.reduce((left, { total }) => left - total, year.length);
  return {
    months: months.map(({ label, within }) => ({ label, total: within.length })),
    products: others > 0 ? [...named, { label: i18n.t('Other or general'), total: others }] : named,
  };
}
