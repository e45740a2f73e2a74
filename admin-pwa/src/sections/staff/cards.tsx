import type { Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Invitation, Member } from '@joinery/shared/staff/requests';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { askStaff } from '../../features/staff/ask-staff.ts';
import { roleNames } from '../../features/auth/role-names.ts';
import { useServerRequest } from '../../features/status/server-request.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { dayAndTimeOf } from '../../ui/formats.ts';
import type { Refresh } from '../../features/staff/use-staff.ts';

interface CardProps {
  name: string;
  staffRole: Role;
  isSelf?: boolean;
  notes?: (string | null)[];
  children?: ReactNode;
}

export function PersonCard({
  name,
  staffRole,
  isSelf,
  notes = [],
  children,
}: CardProps): ReactNode {
  const role = roleNames[staffRole];
  return (
    <Paper withBorder p="sm" component="article" aria-label={name}>
      <Group gap="sm">
        <Stack gap={0} flex="1 1 11rem" style={{ overflowWrap: 'anywhere' }}>
          <Text fw={600}>
            <bdi>{name}</bdi>
          </Text>
          <Text>{isSelf ? i18n.t('{role} (you)', { role }) : role}</Text>
          {notes.filter(Boolean).map((note) => (
            <Text key={note} size="sm" c="dimmed">
              <bdi>{note}</bdi>
            </Text>
          ))}
        </Stack>
        <Group gap="xs" ms="auto">
          {children}
        </Group>
      </Group>
    </Paper>
  );
}

interface Changeable {
  canChange: boolean;
  onOpen: () => void;
}

export function MemberCard(props: Changeable & { member: Member; isSelf: boolean }): ReactNode {
  const { member, isSelf, canChange, onOpen } = props;
  const name = member.name ?? member.email ?? '';
  const synced = member.lastSyncedAt
    ? i18n.t(
        '{day, select, today {Last synced today at {time}} other {Last synced {time}}}',
        dayAndTimeOf(member.lastSyncedAt),
      )
    : i18n.t('Has not synced yet');
  return (
    <PersonCard
      name={name}
      staffRole={member.role}
      isSelf={isSelf}
      notes={[member.name && member.email, synced]}
    >
      <Button
        variant="default"
        disabled={!canChange}
        aria-label={i18n.t('Edit {name}', { name })}
        onClick={onOpen}
      >
        {i18n.t('Edit')}
      </Button>
    </PersonCard>
  );
}

function invitationNotes({ isExpired, isMailed, expiresAt }: Invitation): string[] {
  if (isExpired) return [i18n.t('The link has expired')];
  return [
    isMailed ? i18n.t('The link was emailed') : i18n.t('The link was not emailed'),
    i18n.t(
      '{day, select, today {Expires today at {time}} other {Expires {time}}}',
      dayAndTimeOf(expiresAt),
    ),
  ];
}

export function InvitationCard(
  props: Changeable & { invitation: Invitation; refresh: Refresh },
): ReactNode {
  const { invitation, canChange, onOpen, refresh } = props;
  const { id, email, role } = invitation;
  const [isWithdrawing, withdraw] = useServerRequest(i18n.t('Withdraw'), async (server) => {
    refresh(await askStaff(server, 'withdraw', { id }));
    notifications.show({ message: i18n.t('The invitation was withdrawn') });
  });

  function askToWithdraw(): void {
    confirmAction({
      title: i18n.t('Withdraw the invitation?'),
      question: i18n.t('The link for {email} will stop working.', { email }),
      action: i18n.t('Withdraw'),
      onConfirm: withdraw,
    });
  }

  return (
    <PersonCard name={email} staffRole={role} notes={invitationNotes(invitation)}>
      <Button
        variant="default"
        disabled={!canChange}
        loading={isWithdrawing}
        onClick={askToWithdraw}
      >
        {i18n.t('Withdraw')}
      </Button>
      <Button variant="default" disabled={!canChange || isWithdrawing} onClick={onOpen}>
        {i18n.t('Send a fresh link')}
      </Button>
    </PersonCard>
  );
}
