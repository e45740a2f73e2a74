import { dateInBahrain } from '@joinery/shared/text/dates';
import { useSyncExternalStore } from 'react';
import { serverNow } from './server-time.ts';

function eachMinute(check: () => void): () => void {
  const timer = setInterval(check, 60_000);
  return () => clearInterval(timer);
}

/** Bahrain's date by the server's clock. A screen that is left open follows it past midnight. */
export function useToday(): string {
  return useSyncExternalStore(eachMinute, () => dateInBahrain(serverNow()) ?? '');
}
