import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Box, Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAccount, usePeople } from '../../data/use-role.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { HoldPhotosSwitch } from '../../features/uploads/hold-photos-switch.tsx';
import { InvitationCard, MemberCard, PersonCard } from './cards.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { MemberDialog } from './member-dialog.tsx';
import { useStaff } from '../../features/staff/use-staff.ts';

/** The device's list and the server's share one order, so that nobody moves when the server answers. */
function byName<Person extends { name: string | null; email?: string | null }>(
  people: Person[],
): Person[] {
  const shown = ({ name, email }: Person): string => name ?? email ?? '';
  return people.toSorted((one, other) => shown(one).localeCompare(shown(other), i18n.locale));
}

export function Staff(): ReactNode {
  const self = useAccount().userId;
  const known = usePeople() ?? [];
  const { list, failure, refresh } = useStaff(JSON.stringify(known));
  const { target, open, close } = useEditorAddress();
  const canChange = list !== undefined && failure === undefined;
  const edited = list?.staff.find(({ id }) => id === target?.id);
  const openInvitation = (subject?: string): void =>
    open({ id: 'invitation', isNew: true, subject });

  return (
    <Stack gap="xs">
      <Group mb="xs">
        <Button
          leftSection={<IconUserPlus size={20} />}
          disabled={!canChange}
          onClick={() => openInvitation()}
        >
          {i18n.t('Invite someone')}
        </Button>
      </Group>
      {failure && (
        <Alert color="yellow">
          <Group justify="space-between">
            <Text flex="1 1 12rem">{failure}</Text>
            <Button variant="default" onClick={() => refresh()}>
              {i18n.t('Try again')}
            </Button>
          </Group>
        </Alert>
      )}
      {list
        ? byName(list.staff).map((member) => (
            <MemberCard
              key={member.id}
              member={member}
              isSelf={member.id === self}
              canChange={canChange}
              onOpen={() => open({ id: member.id, isNew: false })}
            />
          ))
        : byName(known).map(
            ({ id, name, role }) =>
              role && <PersonCard key={id} name={name} staffRole={role} isSelf={id === self} />,
          )}
      {list && list.invitations.length > 0 && (
        <Title order={3} size="h4" mt="md">
          {i18n.t('Invited')}
        </Title>
      )}
      {list?.invitations.map((invitation) => (
        <InvitationCard
          key={invitation.id}
          invitation={invitation}
          canChange={canChange}
          refresh={refresh}
          onOpen={() => openInvitation(invitation.id)}
        />
      ))}
      <Box mt="md">
        <HoldPhotosSwitch />
      </Box>
      {list && target?.isNew && (
        <InviteDialog
          list={list}
          earlier={list.invitations.find(({ id }) => id === target.subject)}
          refresh={refresh}
          onClose={close}
        />
      )}
      {list && edited && (
        <MemberDialog
          key={edited.id}
          member={edited}
          isSelf={edited.id === self}
          isLastOwner={list.staff.every(
            ({ id, role }) => (role === 'owner') === (id === edited.id),
          )}
          refresh={refresh}
          onClose={close}
        />
      )}
    </Stack>
  );
}
