import { Drawer, SegmentedControl, Stack, Text, Title, useMantineColorScheme } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useIdentity } from '../auth/identity.ts';
import { loadAccounts } from '../auth/load-accounts.ts';
import { PasswordForm } from '../auth/password-form.tsx';
import { InstallBanner } from '../device/install-banner.tsx';
import { showFailure } from '../feedback/show-failure.ts';

export function Preferences({ onClose }: { onClose: () => void }): ReactNode {
  const { colorScheme, setColorScheme } = useMantineColorScheme();

  async function changePassword(password: string): Promise<void> {
    try {
      await (await loadAccounts()).changePassword(password);
      notifications.show({ message: 'Password changed' });
      onClose();
    } catch (error) {
      showFailure('The password was not changed', error);
    }
  }

  return (
    <Drawer opened onClose={onClose} position="right" title="Account and app">
      <Stack>
        <Text>Logged in as {useIdentity()?.email}</Text>
        <InstallBanner canDismiss={false} />
        <Title order={3} size="h5">
          Appearance
        </Title>
        <SegmentedControl
          size="lg"
          aria-label="Appearance"
          value={colorScheme}
          onChange={setColorScheme}
          data={[
            { value: 'auto', label: 'Automatic' },
            { value: 'light', label: 'Light' },
            { value: 'dark', label: 'Dark' },
          ]}
        />
        <Title order={3} size="h5">
          Password
        </Title>
        <PasswordForm purpose="new" action="Change password" onSubmit={changePassword} />
      </Stack>
    </Drawer>
  );
}
