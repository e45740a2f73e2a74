import type { Fields } from '@joinery/shared/content/rows';
import { disputesOf, type Dispute } from '../../data/store/disputes.ts';
import type { Question } from '../../data/store/questions.ts';
import { useRows } from '../../data/store/use-store.ts';

/** Undefined until the row has been read. */
export function useDisputes({
  edits: [edit],
}: Question): { current: Fields | undefined; disputes: Dispute[] } | undefined {
  const rows = useRows(edit.operation.table);
  const current = rows?.find(({ id }) => id === edit.operation.id);
  return rows && { current, disputes: disputesOf(edit, current) };
}
