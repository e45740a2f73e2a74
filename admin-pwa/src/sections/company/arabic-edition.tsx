import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { inputFor } from '../../editor/fields/defaults.tsx';
import type { Field } from '../../editor/fields/field.ts';
import { Link } from '../../ui/router.tsx';

const published = inputFor('site_settings', 'is_arabic_published');

function Input(): ReactNode {
  return (
    <>
      <published.Input />
      <Text size="sm" c="dimmed">
        {i18n.t(
          'While it is on, every page has an Arabic version, and the header has a link to it. Whatever is not translated shows in English.',
        )}
      </Text>
      <Anchor
        component={Link}
        to={`${adminPath}/content-review`}
        underline="always"
        w="fit-content"
        py={10}
      >
        {i18n.t('See what is still to translate')}
      </Anchor>
    </>
  );
}

export const arabicEdition: Field = { ...published, Input };
