import { byCategoryName } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { matcherFor, searchIndexOf } from '@joinery/shared/text/search';
import { Button, Group, Stack, Text } from '@mantine/core';
import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import type { Option } from '../../editor/fields/choice.tsx';
import type { Field } from '../../editor/fields/field.ts';
import { Box } from '../../editor/fields/group.tsx';
import { tradeOptions } from '../../editor/fields/trade.ts';
import { SearchBox } from '../../ui/lists/search-box.tsx';
import { subjectsIn } from './subjects.ts';

/** A longer list is cut, and gets a search box. */
const mostOffered = 30;

/** The products by name, and then the trades. */
function useSubjectOptions(): Option[] | undefined {
  const products = useRows('product_categories')?.toSorted(byCategoryName);
  return (
    products && [
      ...products.map(({ id, category_name }) => ({ value: id, label: category_name })),
      ...tradeOptions(),
    ]
  );
}

function SubjectsInput(): ReactNode {
  const { field } = useController<Fields>({ name: 'subjects' });
  const [words, setWords] = useState('');
  const options = useSubjectOptions() ?? [];
  const chosen = subjectsIn(field.value);
  const matches = matcherFor(words);
  const found = options.filter(({ label }) => matches?.(searchIndexOf(label)) ?? true);
  const offered = found.slice(0, mostOffered);
  const shown = options.filter((one) => offered.includes(one) || chosen.includes(one.value));

  return (
    <Box legend={i18n.t('Products and trades in this job')}>
      <Stack gap="xs">
        <Text size="sm" c="dimmed">
          {i18n.t('The job is shown on the page of each one that you choose.')}
        </Text>
        {options.length > mostOffered && (
          <SearchBox label={i18n.t('Find a product or trade')} onSearch={setWords} />
        )}
        <Group gap={6}>
          {shown.map(({ value, label }) => (
            <Button
              key={value}
              variant={chosen.includes(value) ? 'filled' : 'default'}
              radius="xl"
              px="sm"
              fz="sm"
              maw="100%"
              aria-pressed={chosen.includes(value)}
              onClick={() => field.onChange(xor(chosen, [value]).toSorted())}
            >
              <Text component="bdi" inherit truncate>
                {label}
              </Text>
            </Button>
          ))}
        </Group>
        {found.length === 0 && words !== '' && (
          <Text c="dimmed">{i18n.t('Nothing matches that search')}</Text>
        )}
        {found.length > mostOffered && (
          <Text size="sm" c="dimmed">
            {i18n.t('Type a name above to find the others.')}
          </Text>
        )}
      </Stack>
    </Box>
  );
}

export const subjectsField: Field = {
  columns: ['subjects'],
  initial: subjectsIn,
  Input: SubjectsInput,
};
