// Records who is signed in on this device. The app opens from this record, and not from the
// session, so that it still opens once the session has expired or been ended.
import { useSyncExternalStore } from 'react';
import * as z from 'zod/mini';

export interface Identity {
  userId: string;
  email: string;
}

const key = 'admin-identity';
const identitySchema = z.object({ userId: z.string(), email: z.string() });

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

export function rememberIdentity(identity: Identity | undefined): void {
  if (identity) localStorage.setItem(key, JSON.stringify(identity));
  else localStorage.removeItem(key);
  // The browser fires `storage` only in other tabs, so fire it in this one too.
  dispatchEvent(new StorageEvent('storage', { key }));
}

export function useIdentity(): Identity | undefined {
  const stored = useSyncExternalStore(subscribe, () => localStorage.getItem(key));
  return identitySchema.safeParse(JSON.parse(stored ?? 'null')).data;
}
