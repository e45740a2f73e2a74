// The editor may not import `features/`, so the app provides the parts that it shows from it.
import type { Operation } from '@joinery/shared/sync/protocol';
import { createContext, use, type ComponentType } from 'react';
import type { FormDraft } from '../data/store/database.ts';
import type { RowKey } from '../data/store/rows.ts';
import type { FormDescription } from './description.ts';

export interface HistoryDialogProps {
  title: string;
  /** Must be the same array on every render. */
  rows: RowKey[];
  hasTyping?: boolean;
  /** Without it, the history can only be read. */
  onRestored?: () => void;
  onClose: () => void;
}

export interface EditorSlots {
  ArabicResult: ComponentType<{ description: FormDescription }>;
  FormNotice: ComponentType<{ draft: FormDraft }>;
  FormPreview: ComponentType<{ description: FormDescription }>;
  HistoryDialog: ComponentType<HistoryDialogProps>;
  PagePreview: ComponentType<{
    previewed: RowKey & { operations: Operation[] };
    isNarrow?: boolean | undefined;
  }>;
}

export const EditorSlotsContext = createContext<EditorSlots | undefined>(undefined);

export function useEditorSlots(): EditorSlots {
  const slots = use(EditorSlotsContext);
  if (!slots) throw new TypeError('An editor is outside its slots');
  return slots;
}
