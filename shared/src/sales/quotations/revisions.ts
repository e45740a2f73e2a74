// How the revisions of a quotation stand to each other.
import type { Quotation } from './quotation.ts';

export type QuotationState =
  'draft' | 'sent' | 'accepted' | 'declined' | 'expired' | 'withdrawn' | 'replaced';

type Revision = Pick<Quotation, 'id' | 'enquiry_id' | 'reference' | 'revision' | 'sent_at'>;

function sentTime({ sent_at }: Revision): number {
  return sent_at ? Date.parse(sent_at) : Number.MAX_SAFE_INTEGER;
}

/** Two devices can give out one number. The revision that was sent later is then the newer. */
function newestFirst(one: Revision, other: Revision): number {
  return (
    other.revision - one.revision || sentTime(other) - sentTime(one) || (one.id < other.id ? 1 : -1)
  );
}

/** Those of `all` that are revisions of the same quotation, newest first. */
export function revisionsOf<Listed extends Revision>(
  { enquiry_id, reference }: Revision,
  all: readonly Listed[],
): Listed[] {
  return all
    .filter((other) => other.enquiry_id === enquiry_id && other.reference === reference)
    .toSorted(newestFirst);
}

/** Of one quotation's revisions, the newest that was sent, or failing that the newest draft. */
export function currentOf<Listed extends Revision>(
  revisions: readonly Listed[],
): Listed | undefined {
  const ordered = revisions.toSorted(newestFirst);
  return ordered.find(({ sent_at }) => sent_at) ?? ordered[0];
}

/** `today` is the date in Bahrain. The database's `private.quotation_state` says the same. */
export function stateOf(
  quotation: Revision & Pick<Quotation, 'answer' | 'withdrawn_at' | 'valid_until'>,
  all: readonly Revision[],
  today: string,
): QuotationState {
  const { id, sent_at, answer, withdrawn_at, valid_until } = quotation;
  if (!sent_at) return 'draft';
  if (answer === 'accepted') return answer;
  if (withdrawn_at) return 'withdrawn';
  if (currentOf([quotation, ...revisionsOf(quotation, all)])?.id !== id) return 'replaced';
  if (answer) return answer;
  return valid_until && valid_until < today ? 'expired' : 'sent';
}

/**
 * What a revision is called on paper: "QT-7K3M9XAB", and then "QT-7K3M9XAB-R2-4F1". The end of its id
 * tells it from a revision to which another device gave the same number.
 */
export function quotationNumber({
  id,
  reference,
  revision,
}: Pick<Quotation, 'id' | 'reference' | 'revision'>): string {
  return revision > 1 ? `${reference}-R${revision}-${id.slice(-3).toUpperCase()}` : reference;
}
