import { mayWrite } from '@joinery/shared/content/roles';
import { useLiveQuery } from 'dexie-react-hooks';
import type { FormDraft } from '../../data/store/database.ts';
import type { Question } from '../../data/store/questions.ts';
import { maySave, maySend, refusedRole } from '../../data/store/role-change.ts';
import { useStore } from '../../data/store/use-store.ts';
import { countWork } from '../../data/store/work-on-device.ts';
import { useAccount } from '../../data/use-role.ts';

export interface WorkBeyondRole {
  questions: Question[];
  /** Those of the questions that were refused for whose row it is, and not for its table. */
  retriable: Question[];
  drafts: FormDraft[];
  /** How many photos are in Bulk Upload. */
  photos: number;
}

/** Undefined if there is none. An owner is never refused for their role. */
export function useBeyondRole(all: Question[]): WorkBeyondRole | undefined {
  const store = useStore();
  const account = useAccount();
  const { role } = account;
  const forms = useLiveQuery(() => store.drafts.toArray(), [store], []);
  const work = useLiveQuery(() => countWork(store), [store]);
  if (role === 'owner') return undefined;

  const isOwnTable = ({ entry }: Question): boolean => maySend(role, entry.operations);
  const questions = all.filter((one) => !isOwnTable(one) || refusedRole(one.entry) === role);
  const drafts = forms.filter((draft) => !maySave(account, draft));
  const photos = mayWrite(role, 'product_gallery') ? 0 : (work?.photos ?? 0);
  if (questions.length + drafts.length + photos === 0) return undefined;
  const retriable = role === 'photos' ? questions.filter(isOwnTable) : [];
  return { questions, retriable, drafts, photos };
}
