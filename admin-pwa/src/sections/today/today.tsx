import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function Today(): ReactNode {
  return (
    <Group>
      <Button component={Link} to={`${adminPath}/enquiries`}>
        {i18n.t('Read the enquiries')}
      </Button>
    </Group>
  );
}
