import { i18n } from '@joinery/shared/i18n/i18n';
import { loginPath } from '@joinery/shared/routes/admin-paths';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { requestLastingStorage } from '../data/offline-support.ts';
import { openStore } from '../data/store/database.ts';
import { readFacts, recordFacts } from '../data/store/facts.ts';
import { forgetRows } from '../data/store/row-cache.ts';
import { StoreContext } from '../data/store/use-store.ts';
import { EngineContext, FullContext, HeadStartContext, type Services } from '../data/use-engine.ts';
import { AccountContext } from '../data/use-role.ts';
import { rememberRole, useIdentity, type Identity } from '../features/auth/identity.ts';
import { Redirect, useLocation } from '../ui/router.tsx';
import { showFailure } from '../ui/show-failure.ts';

function SignedIn(props: Identity & { children: ReactNode }): ReactNode {
  const { userId, email, children } = props;
  const [store] = useState(() => openStore(userId));
  const [engine, setEngine] = useState<Services>();
  const [isFull, setIsFull] = useState(false);
  const [isHeadStart, setIsHeadStart] = useState(true);
  const pulledRole = useLiveQuery(() => readFacts(store).then(({ role }) => role), [store]);
  const role = pulledRole ?? props.role;
  const account = useMemo(() => ({ userId, role }), [userId, role]);

  useEffect(() => pulledRole && rememberRole(userId, pulledRole), [userId, pulledRole]);

  // The account may have logged out in another tab.
  useEffect(() => () => forgetRows(store), [store]);

  useEffect(() => {
    // This write fails on a full device, which the status reports separately.
    recordFacts(store, { account: email }).catch(() => undefined);
  }, [store, email]);

  useEffect(() => {
    void requestLastingStorage();
    const starting = import('./browser-engine.ts').then((sync) =>
      sync.startEngine(store, userId, setIsFull),
    );
    starting
      .then((started) => {
        setEngine(started);
        return started.headStart;
      })
      .finally(() => setIsHeadStart(false))
      .catch((error: unknown) => showFailure(i18n.t('Sync could not start'), error));
    return () => void starting.then((started) => started.stop());
  }, [store, userId]);

  return (
    <StoreContext value={store}>
      <EngineContext value={engine}>
        <FullContext value={isFull}>
          {/* A new role starts the screens afresh, so that none goes on holding what it had read. */}
          <AccountContext key={role} value={account}>
            <HeadStartContext value={isHeadStart}>{children}</HeadStartContext>
          </AccountContext>
        </FullContext>
      </EngineContext>
    </StoreContext>
  );
}

/** Provides the account's store and sync engine to its children, or opens the login screen. */
export function AccountGate({ children }: { children: ReactNode }): ReactNode {
  const identity = useIdentity();
  const { pathname, search } = useLocation();
  if (identity) {
    return (
      <SignedIn key={identity.userId} {...identity}>
        {children}
      </SignedIn>
    );
  }
  return <Redirect to={loginPath} state={{ from: pathname + search }} />;
}
