import { i18n } from '@joinery/shared/i18n/i18n';
import { addDays } from '@joinery/shared/text/dates';
import { Button, Group, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useToday } from '../../data/store/use-today.ts';
import type { Field } from '../../editor/fields/field.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

const quickChoices = [
  [1, i18n.t('Tomorrow')],
  [3, i18n.t('In 3 days')],
  [7, i18n.t('In a week')],
] as const;

function Input(): ReactNode {
  const input = useTextInput('follow_up_on');
  const today = useToday();
  return (
    <Stack gap={6}>
      <TextInput label={i18n.t('Follow up on')} type="date" {...input} dir="ltr" />
      <Group gap={6}>
        {quickChoices.map(([days, label]) => {
          const date = addDays(today, days);
          return (
            <Button
              key={days}
              variant={input.value === date ? 'light' : 'default'}
              px="xs"
              aria-pressed={input.value === date}
              onClick={() => input.onChange(date)}
            >
              {label}
            </Button>
          );
        })}
        {input.value !== '' && (
          <Button variant="subtle" px="xs" onClick={() => input.onChange('')}>
            {i18n.t('No follow-up')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

export const followUpField: Field = { columns: ['follow_up_on'], Input };
