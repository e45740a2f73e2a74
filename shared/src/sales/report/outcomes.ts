// What became of each enquiry. The report's figures are counts and sums of these.
import { dateInBahrain, timeOf } from '../../text/dates.ts';
import type { Currency } from '../../text/money.ts';
import type { Enquiry } from '../enquiries/enquiry.ts';
import { linesOf, type Quotation } from '../quotations/quotation.ts';
import { currentOf } from '../quotations/revisions.ts';
import { totalsOf } from '../quotations/totals.ts';

/** In minor units. `net` is before VAT. */
export interface Value {
  currency: Currency;
  total: bigint;
  net: bigint;
}

export interface Outcome {
  enquiry: Enquiry;
  /** When it arrived, in Bahrain. */
  date: string | undefined;
  isQuoted: boolean;
  isWon: boolean;
  /** One for each quotation that won it. */
  values: Value[];
  /** Milliseconds to the first reply. */
  wait: number | undefined;
}

/** A revision stands in for the others of its quotation, so each quotation gives one. */
function newestOfEach(revisions: Quotation[]): Quotation[] {
  const quotations = Map.groupBy(revisions, ({ reference }) => reference);
  return [...quotations.values()].flatMap((own) => currentOf(own) ?? []);
}

function sentTime({ sent_at }: Quotation): number {
  return Date.parse(sent_at ?? '');
}

/** With no acceptance, several quotations may be alternatives, so only the last sent counts. */
function winnersAmong(sent: Quotation[]): Quotation[] {
  const accepted = sent.filter(({ answer }) => answer === 'accepted');
  if (accepted.length > 0) return newestOfEach(accepted);
  return newestOfEach(sent)
    .filter(({ answer, withdrawn_at }) => !answer && !withdrawn_at)
    .toSorted((first, second) => sentTime(second) - sentTime(first))
    .slice(0, 1);
}

function valueOf(quotation: Quotation): Value {
  const { total, net } = totalsOf({ ...quotation, lines: linesOf(quotation) });
  return { currency: quotation.currency, total, net };
}

/** A device whose clock is behind can time a reply before its enquiry. */
function waitOf({ submitted_at, replied_at }: Enquiry): number | undefined {
  const [asked, replied] = [timeOf(submitted_at), timeOf(replied_at ?? '')];
  return asked === undefined || replied === undefined ? undefined : Math.max(0, replied - asked);
}

export function outcomesOf(enquiries: Enquiry[], quotations: Quotation[]): Outcome[] {
  const sentFor = Map.groupBy(
    quotations.filter(({ sent_at }) => sent_at),
    ({ enquiry_id }) => enquiry_id,
  );
  return enquiries
    .filter(({ status }) => status !== 'spam')
    .map((enquiry) => {
      const sent = sentFor.get(enquiry.id) ?? [];
      const isWon = enquiry.status === 'won';
      return {
        enquiry,
        date: dateInBahrain(enquiry.submitted_at),
        isQuoted: isWon || enquiry.status === 'quoted' || sent.length > 0,
        isWon,
        values: isWon ? winnersAmong(sent).map(valueOf) : [],
        wait: waitOf(enquiry),
      };
    });
}
