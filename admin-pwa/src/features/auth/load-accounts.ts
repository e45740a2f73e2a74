import type * as Accounts from '../../data/backend/accounts.ts';

/** Loaded on demand: supabase-js is a fifth of the app, and no screen needs it in order to open. */
export function loadAccounts(): Promise<typeof Accounts> {
  return import('../../data/backend/accounts.ts');
}
