import { i18n } from '@joinery/shared/i18n/i18n';
import type { Invited } from '@joinery/shared/staff/requests';
import { Trans } from '@lingui/react';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { CopyLinkButton, LinkField } from '../../ui/link-field.tsx';
import { when } from '../../ui/formats.ts';

/** The link that has just been made. The server keeps no copy, so it cannot be shown again. */
export function InvitationLink({ invitation, link, mailError }: Invited): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const values = { email: <bdi>{invitation.email}</bdi> };
  // The link has a line of its own, so that no punctuation or Arabic word joins it.
  const message = `${i18n.t('Here is your invitation to our website’s admin. Open it to choose your password.')}\n${link}`;

  return (
    <Stack style={{ overflowWrap: 'anywhere' }}>
      {invitation.isMailed ? (
        <Alert color="green">
          <Trans
            id="The link was emailed to {email}. You can also send it yourself."
            values={values}
          />
        </Alert>
      ) : (
        <Alert color="yellow">
          <Trans id="No email went to {email}, so send the link yourself." values={values} />
          <Text size="sm" dir="auto">
            {mailError}
          </Text>
        </Alert>
      )}
      <LinkField link={link} input={input} label={i18n.t('Invitation link')} />
      <Group gap="xs">
        <CopyLinkButton link={link} input={input} data-autofocus flex="1 1 auto" />
        <Button
          component="a"
          href={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
          variant="default"
          flex="1 1 auto"
          leftSection={<IconBrandWhatsapp size={20} />}
        >
          {i18n.t('Send by WhatsApp')}
        </Button>
      </Group>
      <Text size="sm" c="dimmed">
        {i18n.t(
          'Whoever has this link can use it, once, until {time}. It is shown only now, but you can make a fresh one at any time.',
          { time: when(invitation.expiresAt) },
        )}
      </Text>
    </Stack>
  );
}
