import { createContext, use } from 'react';
import type { Engine } from '../sync/engine.ts';

export const EngineContext = createContext<Engine | undefined>(undefined);

/** Undefined for the first moments: screens open from the device before sync has loaded. */
export function useEngine(): Engine | undefined {
  return use(EngineContext);
}
