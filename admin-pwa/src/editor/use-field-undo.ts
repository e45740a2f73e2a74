import { useEffect, useRef } from 'react';
import { offerUndo } from '../ui/offer-undo.tsx';

/** `offerUndo` for a change inside a form. The offer is withdrawn when the field unmounts. */
export function useFieldUndo(): (message: string, undo: () => void) => void {
  const withdraw = useRef<() => void>(undefined);
  useEffect(() => () => withdraw.current?.(), []);
  return (message, undo) => {
    withdraw.current = offerUndo(message, async () => undo());
  };
}
