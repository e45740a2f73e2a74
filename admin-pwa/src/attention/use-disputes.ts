import type { Fields } from '@joinery/shared/sync/protocol';
import { disputesOf, type Dispute, type Question } from '../store/questions.ts';
import { useRows } from '../store/use-store.ts';

/** Undefined until the row has been read. */
export function useDisputes({
  edits: [edit],
}: Question): { current: Fields | undefined; disputes: Dispute[] } | undefined {
  const rows = useRows(edit.operation.table);
  const current = rows?.find(({ id }) => id === edit.operation.id);
  return rows && { current, disputes: disputesOf(edit, current) };
}
