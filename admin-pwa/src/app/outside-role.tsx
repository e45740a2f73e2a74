import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Stack, Text } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { useStore } from '../data/store/use-store.ts';
import { useRole } from '../data/use-role.ts';
import { KeptTyping } from '../editor/kept-typing.tsx';
import { roleNames } from '../features/auth/role-names.ts';
import { Link } from '../ui/router.tsx';
import { addressOf } from './navigation/places.ts';
import type { Section } from './sections.ts';

/** Stands in for a section that the role lacks. The address stays, in case the role is widened. */
export function OutsideRole({ home }: { home: Section }): ReactNode {
  const store = useStore();
  const role = useRole();
  const drafts = useLiveQuery(() => store.drafts.toArray(), [store], []);
  return (
    <Stack align="start">
      <Text>
        {i18n.t(
          'Your role ({role}) does not include this section. An owner can change your role.',
          {
            role: roleNames[role],
          },
        )}
      </Text>
      {drafts.some(({ table }) => !mayWrite(role, table)) && <KeptTyping />}
      <Button component={Link} to={addressOf(home)}>
        {i18n.t('Go to {section}', { section: home.title })}
      </Button>
    </Stack>
  );
}
