// Where a dialog that a function opens is drawn. It is apart from `question-dialog.tsx`, so that the
// first screen loads no dialog code.
import { useSyncExternalStore, type ReactNode } from 'react';

interface Slot {
  dialog: ReactNode;
  isOpen: boolean;
}

let slot: Slot = { dialog: null, isOpen: false };
const changes = new EventTarget();

function subscribe(onChange: () => void): () => void {
  changes.addEventListener('change', onChange);
  return () => changes.removeEventListener('change', onChange);
}

export function updateSlot(change: Partial<Slot>): void {
  slot = { ...slot, ...change };
  changes.dispatchEvent(new Event('change'));
}

/** Whether a confirmation or a chooser is open, above any other dialog. */
export function isAsking(): boolean {
  return slot.isOpen;
}

export function useIsAsking(): boolean {
  return useSyncExternalStore(subscribe, isAsking);
}

export function QuestionSlot(): ReactNode {
  return useSyncExternalStore(subscribe, () => slot.dialog);
}
