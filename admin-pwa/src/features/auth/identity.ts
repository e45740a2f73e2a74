// Records who is signed in on this device. The app opens from this record, because Supabase's
// session cannot be read offline once its token has expired.
import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import type { Identity } from '../../data/backend/accounts.ts';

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
