import type { Fields } from '@joinery/shared/content/rows';
import { productCategories } from '@joinery/shared/content/types/index';
import { i18n } from '@joinery/shared/i18n/i18n';
import { groupKey, groupsOf } from '@joinery/shared/site/catalogue/groups';
import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { asText, wordsFor, type Field, type Settlement } from '../../editor/fields/field.ts';
import { LineInput } from '../../editor/fields/text.tsx';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

const column = 'group_name';

function namesIn(rows: Fields[]): string[] {
  return groupsOf(rows, (row) => row[column]).map(({ name }) => name);
}

function Input(): ReactNode {
  const input = useTextInput(column);
  const names = namesIn(useRows('product_categories') ?? []);
  return (
    <Stack gap="xs">
      <LineInput name={column} {...wordsFor(productCategories.fields[column])} />
      {names.length > 0 && (
        <Group gap="xs" role="group" aria-label={i18n.t('Groups in use')}>
          {names.map((name) => {
            const isChosen = groupKey(name) === groupKey(input.value);
            return (
              <Button
                key={name}
                variant={isChosen ? 'filled' : 'default'}
                radius="xl"
                maw="100%"
                aria-pressed={isChosen}
                onClick={() => input.onChange(isChosen ? '' : name)}
              >
                <bdi>{name}</bdi>
              </Button>
            );
          })}
        </Group>
      )}
    </Stack>
  );
}

/** A group that other products are in keeps their spelling. */
function settle(values: Fields, otherRows: Fields[]): Settlement {
  const typed = asText(values[column]).replace(/\s+/g, ' ');
  const known = namesIn(otherRows).find((name) => groupKey(name) === groupKey(typed));
  return { values: { [column]: known ?? (typed || null) } };
}

export const groupField: Field = { columns: [column], Input, settle };
