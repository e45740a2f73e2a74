import type { Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { roleDescriptions } from '../../features/auth/role-descriptions.ts';
import { roleNames } from '../../features/auth/role-names.ts';

const narrowestFirst: Role[] = ['photos', 'sales', 'editor', 'owner'];

interface RoleChoiceProps {
  value: Role;
  onChange: (role: Role) => void;
}

export function RoleChoice({ value, onChange }: RoleChoiceProps): ReactNode {
  return (
    <Radio.Group label={i18n.t('Role in the admin')} size="md" value={value} onChange={onChange}>
      <Stack gap="sm" mt="xs">
        {narrowestFirst.map((role) => (
          <Radio
            key={role}
            value={role}
            styles={{ labelWrapper: { flex: 1 } }}
            label={
              <>
                {roleNames[role]}{' '}
                <Text component="span" display="block" size="sm" c="dimmed">
                  {roleDescriptions[role]}
                </Text>
              </>
            }
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
