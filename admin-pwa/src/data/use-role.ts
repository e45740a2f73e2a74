import type { Role } from '@joinery/shared/content/roles';
import type { Person } from '@joinery/shared/sync/protocol';
import { createContext, use } from 'react';
import { useFacts } from './store/use-store.ts';

interface Account {
  userId: string;
  role: Role;
}

export const AccountContext = createContext<Account | undefined>(undefined);

export function useAccount(): Account {
  const account = use(AccountContext);
  if (!account) throw new TypeError('This screen needs a signed-in account');
  return account;
}

/** Known at the first paint, and offline. When it changes, every screen starts afresh. */
export function useRole(): Role {
  return useAccount().role;
}

/** The staff that this role is told of, removed people included. Undefined until they are read. */
export function usePeople(): Person[] | undefined {
  return useFacts()?.people;
}
