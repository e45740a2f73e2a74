import { i18n } from '@joinery/shared/i18n/i18n';
import { healthPath } from '@joinery/shared/sync/health';
import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { inputFor } from '../../editor/fields/defaults.tsx';
import type { Field } from '../../editor/fields/field.ts';
import { group } from '../../editor/fields/group.tsx';
import { singleFormScreen } from '../../editor/single-form.tsx';
import { copyLink } from '../../ui/copy-link.ts';

function MonitorAddress(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const address = backendSettings().apiUrl + healthPath;
  return (
    <Group gap="xs" align="end">
      <TextInput
        ref={input}
        flex="1 1 18rem"
        label={i18n.t('Address for an Uptime Monitor')}
        description={i18n.t(
          'A monitor that watches this address can warn you even when the database or email is down.',
        )}
        readOnly
        dir="ltr"
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button
        variant="default"
        leftSection={<IconCopy size={20} />}
        onClick={() => void copyLink(address, input.current)}
      >
        {i18n.t('Copy link')}
      </Button>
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
