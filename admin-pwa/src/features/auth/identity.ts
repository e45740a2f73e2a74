// Records who is signed in on this device. The app opens from this record, and not from the
// session, so that it still opens once the session has expired or been ended.
import type { Role } from '@joinery/shared/content/roles';
import { roleSchema } from '@joinery/shared/sync/protocol';
import { useSyncExternalStore } from 'react';
import * as z from 'zod/mini';

export interface Identity {
  userId: string;
  email: string;
  /** A copy of the store's role, which can be read in time for the first paint. */
  role: Role;
}

const key = 'admin-identity';
const identitySchema = z.object({
  userId: z.string(),
  email: z.string(),
  // The first release had no roles, and all its accounts are owners.
  role: z.prefault(roleSchema, 'owner'),
});

function identityIn(stored: string | null): Identity | undefined {
  return identitySchema.safeParse(JSON.parse(stored ?? 'null')).data;
}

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

/** Does nothing if that account has logged out meanwhile. */
export function rememberRole(userId: string, role: Role): void {
  const identity = identityIn(localStorage.getItem(key));
  if (identity?.userId === userId && identity.role !== role)
    rememberIdentity({ ...identity, role });
}

export function useIdentity(): Identity | undefined {
  return identityIn(useSyncExternalStore(subscribe, () => localStorage.getItem(key)));
}
