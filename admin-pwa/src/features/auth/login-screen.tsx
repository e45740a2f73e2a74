import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Redirect, useLocation } from '../../ui/router.tsx';
import { AccountCard } from './account-card.tsx';
import { useIdentity } from './identity.ts';
import { LoginForm } from './login-form.tsx';

const sectionNotices = new Map([
  [
    `${adminPath}/product-categories`,
    i18n.t('You must be logged in to manage product categories.'),
  ],
  [`${adminPath}/product-gallery`, i18n.t('You must be logged in to manage the product gallery.')],
]);

/** The address that sent the visitor here, from the history's state. */
function cameFrom(state: unknown): string | undefined {
  const from = state && typeof state === 'object' && 'from' in state && state.from;
  return typeof from === 'string' ? from : undefined;
}

function WhyLogIn({ from }: { from: string }): ReactNode {
  const notice = sectionNotices.get(from.split('?')[0] ?? '');
  return (
    <div>
      <Text c="dimmed">{i18n.t('You must be logged in to view this page.')}</Text>
      {notice && <Text c="dimmed">{notice}</Text>}
    </div>
  );
}

export function LoginScreen(): ReactNode {
  const identity = useIdentity();
  const from = cameFrom(useLocation().state);
  if (identity) return <Redirect to={from ?? adminPath} />;

  return (
    <AccountCard title={i18n.t('Admin Login')}>
      {from && <WhyLogIn from={from} />}
      <LoginForm />
    </AccountCard>
  );
}
