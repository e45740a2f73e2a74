import { Drawer, SegmentedControl, Stack, Text, Title, useMantineColorScheme } from '@mantine/core';
import type { ReactNode } from 'react';
import { ChangePasswordForm } from '../features/auth/change-password-form.tsx';
import { useIdentity } from '../features/auth/identity.ts';
import { InstallBanner } from '../features/install/install-banner.tsx';

export function Preferences({ onClose }: { onClose: () => void }): ReactNode {
  const { colorScheme, setColorScheme } = useMantineColorScheme();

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
        <ChangePasswordForm onChanged={onClose} />
      </Stack>
    </Drawer>
  );
}
