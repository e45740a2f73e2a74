import { i18n } from '@joinery/shared/i18n/i18n';
import { Drawer, SegmentedControl, Stack, Text, Title, useMantineColorScheme } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRole } from '../data/use-role.ts';
import { ChangePasswordForm } from '../features/auth/change-password-form.tsx';
import { useIdentity } from '../features/auth/identity.ts';
import { roleNames } from '../features/auth/role-names.ts';
import { InstallBanner } from '../features/install/install-banner.tsx';
import { LanguageButton } from '../ui/language-button.tsx';

export function Preferences({ onClose }: { onClose: () => void }): ReactNode {
  const { colorScheme, setColorScheme } = useMantineColorScheme();

  return (
    <Drawer opened onClose={onClose} position="right" title={i18n.t('Account and app')}>
      <Stack>
        <div>
          <Text>{i18n.t('Logged in as {email}', { email: useIdentity()?.email })}</Text>
          <Text c="dimmed">{i18n.t('Your role: {role}', { role: roleNames[useRole()] })}</Text>
        </div>
        <InstallBanner canDismiss={false} />
        <Title order={3} size="h5">
          {i18n.t('Language')}
        </Title>
        <LanguageButton />
        <Title order={3} size="h5">
          {i18n.t('Appearance')}
        </Title>
        <SegmentedControl
          size="lg"
          aria-label={i18n.t('Appearance')}
          value={colorScheme}
          onChange={setColorScheme}
          data={[
            { value: 'auto', label: i18n.t('Automatic') },
            { value: 'light', label: i18n.t('Light') },
            { value: 'dark', label: i18n.t('Dark') },
          ]}
        />
        <Title order={3} size="h5">
          {i18n.t('Password')}
        </Title>
        <ChangePasswordForm onChanged={onClose} />
      </Stack>
    </Drawer>
  );
}
