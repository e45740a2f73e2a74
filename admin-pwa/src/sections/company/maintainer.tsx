import { i18n } from '@joinery/shared/i18n/i18n';
import { healthPath } from '@joinery/shared/sync/health';
import { Group, Stack, Text } from '@mantine/core';
import { useRef, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { inputFor } from '../../editor/fields/defaults.tsx';
import type { Field } from '../../editor/fields/field.ts';
import { group } from '../../editor/fields/group.tsx';
import { singleFormScreen } from '../../editor/single-form.tsx';
import { CopyLinkButton, LinkField } from '../../ui/link-field.tsx';

function MonitorAddress(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const address = backendSettings().apiUrl + healthPath;
  return (
    <Group gap="xs" align="end">
      <LinkField
        link={address}
        input={input}
        flex="1 1 18rem"
        label={i18n.t('Address for an Uptime Monitor')}
        description={i18n.t(
          'A monitor that watches this address can warn you even when the database or email is down.',
        )}
      />
      <CopyLinkButton link={address} input={input} variant="default" />
    </Group>
  );
}

function Purpose(): ReactNode {
  return (
    <Text size="sm">
      {i18n.t(
        'This person gets one email when a fault begins, and one when it ends. Visitors never see these details.',
      )}
    </Text>
  );
}

const person = group(i18n.t('Who looks after the website'), [
  { columns: [], Input: Purpose },
  inputFor('maintainer', 'maintainer_name'),
  inputFor('maintainer', 'maintainer_email'),
]);

export const maintainerPart: Field = {
  ...person,
  Input: () => (
    <Stack>
      <person.Input />
      <MonitorAddress />
    </Stack>
  ),
};

/** Business has these inputs too. A change that was not applied reopens here. */
export const Maintainer = singleFormScreen(
  { table: 'maintainer', wording: {}, fields: [maintainerPart] },
  i18n.t('Save'),
);
