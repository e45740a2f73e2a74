import type { Role } from '@joinery/shared/content/roles';
import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { emailProblem } from '@joinery/shared/staff/credentials';
import type { Invitation, Invited, StaffList } from '@joinery/shared/staff/requests';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { Alert, Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { invite } from '../../features/staff/ask-staff.ts';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { InvitationLink } from './invitation-link.tsx';
import { RoleChoice } from './role-choice.tsx';
import { useStaffChange, type Refresh } from '../../features/staff/use-staff.ts';

interface InviteDialogProps {
  list: StaffList;
  /** The invitation that the form starts from, to make a fresh link. */
  earlier: Invitation | undefined;
  refresh: Refresh;
  onClose: () => void;
}

export function InviteDialog({ list, earlier, refresh, onClose }: InviteDialogProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(earlier?.email ?? '');
  const [role, setRole] = useState<Role>(earlier?.role ?? 'photos');
  const [language, setLanguage] = useState(earlier?.language ?? languageOf(i18n));
  const [problem, setProblem] = useState<string>();
  const [invited, setInvited] = useState<Invited>();
  const { isPending, failure, send } = useStaffChange(refresh);
  const email = withoutHidden(typed).toLowerCase();
  const isAgain = list.invitations.some((invitation) => invitation.email === email);

  function submit(): void {
    const found = list.staff.some((member) => member.email?.toLowerCase() === email)
      ? i18n.t('This person is already on the staff. You can change their role in the list.')
      : emailProblem(email);
    setProblem(found);
    if (found) input.current?.focus();
    else send(async (server) => setInvited(await invite(server, { email, role, language })));
  }

  if (invited)
    return (
      <LargeDialog
        key="link"
        title={i18n.t('The invitation is ready')}
        size={520}
        onClose={onClose}
      >
        <InvitationLink {...invited} />
        <Group justify="flex-end" mt="md">
          <Button variant="default" onClick={onClose}>
            {i18n.t('Done')}
          </Button>
        </Group>
      </LargeDialog>
    );

  return (
    <LargeDialog
      title={isAgain ? i18n.t('Send a fresh link') : i18n.t('Invite someone')}
      size={520}
      onClose={onClose}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Stack>
          <TextInput
            ref={input}
            label={i18n.t('Email')}
            type="email"
            autoComplete="off"
            data-autofocus={earlier ? undefined : true}
            value={typed}
            error={problem}
            onChange={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setProblem(undefined);
            }}
          />
          <RoleChoice value={role} onChange={setRole} />
          <NativeSelect
            label={i18n.t('Language of the invitation')}
            data={[
              { value: 'en', label: i18n.t('English') },
              { value: 'ar', label: i18n.t('Arabic') },
            ]}
            value={language}
            onChange={({ currentTarget }) =>
              setLanguage(currentTarget.value === 'ar' ? 'ar' : 'en')
            }
          />
          {isAgain && <Text size="sm">{i18n.t('Their earlier link will stop working.')}</Text>}
          {failure && <Alert color="red">{failure}</Alert>}
          <Group justify="flex-end">
            <Button variant="default" onClick={onClose}>
              {i18n.t('Cancel')}
            </Button>
            <Button type="submit" loading={isPending}>
              {i18n.t('Send invitation')}
            </Button>
          </Group>
        </Stack>
      </form>
    </LargeDialog>
  );
}
