import { adminPath, loginPath } from '@joinery/shared/routes/admin-paths';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { AccountCard } from './account-card.tsx';
import { PasswordForm } from './password-form.tsx';
import { signIn } from './sign-in.ts';

const tokensSchema = z.object({ access_token: z.string(), refresh_token: z.string() });

/** Where the link in a reset email leads. Its tokens come after the "#". */
export function NewPasswordScreen(): ReactNode {
  const navigate = useNavigate();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const tokens = tokensSchema.safeParse(Object.fromEntries(fragment)).data;

  async function save(password: string): Promise<void> {
    if (tokens && (await signIn((accounts) => accounts.resetPassword(tokens, password)))) {
      await navigate(adminPath, { replace: true });
    }
  }

  return (
    <AccountCard title="Choose a new password">
      {tokens ? (
        <PasswordForm purpose="new" action="Save password" onSubmit={save} />
      ) : (
        <>
          <Text>This link has expired or has already been used. Please ask for a new one.</Text>
          <Button component={Link} to={loginPath}>
            Login
          </Button>
        </>
      )}
    </AccountCard>
  );
}
