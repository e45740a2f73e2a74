import type { Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { nameProblem } from '@joinery/shared/staff/credentials';
import type { Member } from '@joinery/shared/staff/requests';
import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { askStaff } from '../../features/staff/ask-staff.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { RoleChoice } from './role-choice.tsx';
import { useStaffChange, type Refresh } from '../../features/staff/use-staff.ts';

interface MemberDialogProps {
  member: Member;
  isSelf: boolean;
  isLastOwner: boolean;
  refresh: Refresh;
  onClose: () => void;
}

export function MemberDialog(props: MemberDialogProps): ReactNode {
  const { member, isSelf, isLastOwner, refresh, onClose } = props;
  const { id } = member;
  // Only what was touched is sent, so that a new name cannot undo another owner's change of role.
  const [name, setName] = useState<string>();
  const [role, setRole] = useState<Role>();
  const { isPending, failure, send } = useStaffChange(refresh);
  const problem = nameProblem(name ?? '');
  const named = { name: member.name ?? member.email ?? '' };
  const isNewRole = !isLastOwner && role !== undefined && role !== member.role;

  function finish(message: string): void {
    onClose();
    notifications.show({ message });
  }

  function save(): void {
    send(
      (server) => askStaff(server, 'change', { id, name, role: isNewRole ? role : undefined }),
      () => finish(i18n.t('The change was saved')),
    );
  }

  function submit(): void {
    if (problem) return;
    if (name === undefined && !isNewRole) return onClose();
    if (!isSelf || !isNewRole) return save();
    confirmAction({
      title: i18n.t('Stop being an owner?'),
      question: i18n.t(
        'You will lose this screen at once, with everything else that your new role does not allow. Only another owner can make you an owner again.',
      ),
      action: i18n.t('Change my role'),
      onConfirm: save,
    });
  }

  function askToRemove(): void {
    confirmAction({
      title: isSelf ? i18n.t('Remove yourself?') : i18n.t('Remove from the staff?'),
      question: isSelf
        ? i18n.t(
            'You will lose the admin at once, and your unsent work will not be sent. Only another owner can invite you back.',
          )
        : i18n.t(
            '“{name}” will lose the admin at once. Their devices drop the content and the enquiries when they next connect, and keep any unsent work. What they added stays, and so does their name in History. You can invite them again.',
            named,
          ),
      action: i18n.t('Remove'),
      onConfirm: () =>
        send(
          (server) => askStaff(server, 'remove', { id }),
          () => finish(i18n.t('“{name}” was removed from the staff', named)),
        ),
    });
  }

  return (
    <LargeDialog title={i18n.t('Name and role')} size={520} onClose={onClose}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Stack>
          <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
            <bdi>{member.email}</bdi>
          </Text>
          <TextInput
            label={i18n.t('Name')}
            autoComplete="off"
            dir="auto"
            value={name ?? member.name ?? ''}
            error={problem}
            onChange={({ currentTarget }) => setName(currentTarget.value)}
          />
          {isLastOwner ? (
            <Alert role="note">
              {i18n.t(
                'You are the only owner, and there must always be one. To change your role or leave, first make someone else an owner.',
              )}
            </Alert>
          ) : (
            <RoleChoice value={role ?? member.role} onChange={setRole} />
          )}
          {isNewRole && role !== 'owner' && (
            <Text size="sm">
              {i18n.t(
                'Unsent work that the new role does not allow stays on its device, and can be handed to an owner.',
              )}
            </Text>
          )}
          {failure && <Alert color="red">{failure}</Alert>}
          <Group gap="xs" justify="flex-end">
            {!isLastOwner && (
              <Button
                variant="subtle"
                c="var(--mantine-color-error)"
                me="auto"
                px="xs"
                disabled={isPending}
                onClick={askToRemove}
              >
                {i18n.t('Remove')}
              </Button>
            )}
            <Button variant="default" onClick={onClose}>
              {i18n.t('Cancel')}
            </Button>
            <Button type="submit" loading={isPending}>
              {i18n.t('Save')}
            </Button>
          </Group>
        </Stack>
      </form>
    </LargeDialog>
  );
}
