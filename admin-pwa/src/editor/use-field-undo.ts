import { useEffect, useRef } from 'react';
import { offerUndo } from '../ui/offer-undo.tsx';

/** Offers to undo a tap inside a form, for only as long as its field is there to take it back. */
export function useFieldUndo(): (message: string, undo: () => void) => void {
  const withdraw = useRef<() => void>(undefined);
  useEffect(() => () => withdraw.current?.(), []);
  return (message, undo) => {
    withdraw.current = offerUndo(message, async () => undo());
  };
}
