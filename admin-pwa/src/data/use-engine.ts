import { createContext, use } from 'react';
import type { Server } from './backend/server.ts';
import type { Engine } from './sync/engine.ts';

export interface Services extends Engine {
  server: Server;
}

export const EngineContext = createContext<Services | undefined>(undefined);

/** Whether the device is out of storage space. */
export const FullContext = createContext(false);

/**
 * True for a moment as the app opens, while unsent work goes out. A large read would hold up each of
 * sync's writes, so the first screen keeps its own until this is false.
 */
export const HeadStartContext = createContext(false);

/** Undefined for the first moments: screens open from the device before sync has loaded. */
export function useEngine(): Services | undefined {
  return use(EngineContext);
}
