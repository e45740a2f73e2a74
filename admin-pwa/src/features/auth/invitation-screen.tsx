import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { loginPath } from '@joinery/shared/routes/admin-paths';
import type { Looked } from '@joinery/shared/staff/requests';
import { errorMessage } from '@joinery/shared/text/error-message';
import { Trans } from '@lingui/react';
import { Alert, Button, Loader, Stack, Text } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { lookAtInvitation } from '../../data/backend/invitations.ts';
import { LanguageButton } from '../../ui/language-button.tsx';
import { languageKey } from '../../ui/language.ts';
import { Link, useLocation } from '../../ui/router.tsx';
import { AccountCard } from './account-card.tsx';
import { useIdentity } from './identity.ts';
import { InvitationForm } from './invitation-form.tsx';
import { OtherAccount } from './other-account.tsx';
import { roleDescriptions } from './role-descriptions.ts';
import { roleNames } from './role-names.ts';

type Closed = Exclude<Looked, { state: 'open' }>;

function whyClosed(closed: Closed): ReactNode {
  if (closed.state === 'used')
    return (
      <Trans
        id="This invitation has been accepted. Log in as {email}, with the password that you chose."
        values={{ email: <bdi>{closed.email}</bdi> }}
      />
    );
  return closed.state === 'expired'
    ? i18n.t('This invitation has expired. Ask whoever invited you for a fresh link.')
    : i18n.t(
        'This link is incomplete, or was withdrawn or replaced. Open the link in your newest message, or ask whoever invited you for a fresh one.',
      );
}

/** An Arabic invitation opens in Arabic, unless the device has a language or an account already. */
function shouldTurnArabic(looked: Looked): boolean {
  const isArabic = looked.state === 'open' && looked.language === 'ar';
  return isArabic && languageOf(i18n) !== 'ar' && !(languageKey in localStorage);
}

function Invitation({ token }: { token: string }): ReactNode {
  const identity = useIdentity();
  const hasAccount = identity !== undefined;
  const [looked, setLooked] = useState<Looked | undefined>(
    token ? undefined : { state: 'unknown' },
  );
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (looked || failure !== undefined) return;
    lookAtInvitation(token).then(
      (answer) => {
        if (hasAccount || !shouldTurnArabic(answer)) return setLooked(answer);
        localStorage.setItem(languageKey, 'ar');
        return location.reload();
      },
      (error: unknown) => setFailure(errorMessage(error)),
    );
  }, [token, looked, failure, hasAccount]);

  if (!looked && failure === undefined)
    return <Loader mx="auto" role="status" aria-label={i18n.t('Loading')} />;
  if (!looked)
    return (
      <>
        <Alert color="yellow">{failure}</Alert>
        <Button onClick={() => setFailure(undefined)}>{i18n.t('Try again')}</Button>
      </>
    );
  if (looked.state !== 'open')
    return (
      <>
        <Text role="alert">{whyClosed(looked)}</Text>
        <Button component={Link} to={loginPath} replace>
          {i18n.t('Login')}
        </Button>
      </>
    );

  const { company, email, name, role } = looked;
  return (
    <>
      <Text>
        <Trans
          id="You are invited to join the staff of {company}. You will log in as {email}."
          values={{
            company: (
              <Text component="bdi" fw={700} inherit>
                {company}
              </Text>
            ),
            email: (
              <Text component="bdi" fw={700} inherit>
                {email}
              </Text>
            ),
          }}
        />
      </Text>
      <div>
        <Text fw={600}>{i18n.t('Your role: {role}', { role: roleNames[role] })}</Text>
        <Text size="sm" c="dimmed">
          {roleDescriptions[role]}
        </Text>
      </div>
      {identity && identity.email !== email ? (
        <OtherAccount key={identity.userId} {...identity} />
      ) : (
        <InvitationForm token={token} email={email} name={name} onClosed={setLooked} />
      )}
    </>
  );
}

/** The page that an invitation links to. Opening it spends nothing, as link previews open it too. */
export function InvitationScreen(): ReactNode {
  // The token stays in the address, which is all that a messaging app's "Open in browser" passes on.
  // A messaging app may have taken the sentence's full stop or a direction mark into the link.
  const token = /^#([\w-]*)/.exec(useLocation().hash)?.[1] ?? '';

  return (
    <AccountCard title={i18n.t('Your invitation')}>
      <Stack style={{ overflowWrap: 'anywhere' }}>
        <Invitation key={token} token={token} />
      </Stack>
      <LanguageButton />
    </AccountCard>
  );
}
