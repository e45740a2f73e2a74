import { createContext, use } from 'react';
import type { FormDraft } from '../data/store/database.ts';

export const DraftContext = createContext<FormDraft | undefined>(undefined);

/** What the surrounding form was opened with. */
export function useDraft(): FormDraft {
  const draft = use(DraftContext);
  if (!draft) throw new TypeError('A field must be inside a form');
  return draft;
}
