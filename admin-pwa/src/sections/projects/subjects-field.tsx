import { byCategoryName } from '@joinery/shared/content/order';
import { shownText } from '@joinery/shared/content/record-name';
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
import { rowsIn } from '../../editor/parts.ts';
import { SearchBox } from '../../ui/lists/search-box.tsx';
import { subjectsIn, subjectsOf } from './subjects.ts';

/** A longer list of products is cut, and gets a search box. */
const mostOffered = 30;

interface ChoicesProps {
  options: Option[];
  chosen: string[];
  onToggle: (subject: string) => void;
}

function Choices({ options, chosen, onToggle }: ChoicesProps): ReactNode {
  return (
    <Group gap={6}>
      {options.map(({ value, label }) => (
        <Button
          key={value}
          variant={chosen.includes(value) ? 'filled' : 'default'}
          radius="xl"
          px="sm"
          maw="100%"
          aria-pressed={chosen.includes(value)}
          onClick={() => onToggle(value)}
        >
          <Text component="bdi" size="sm" fw="inherit" truncate>
            {label}
          </Text>
        </Button>
      ))}
    </Group>
  );
}

function Products({ options, chosen, onToggle }: ChoicesProps): ReactNode {
  const [words, setWords] = useState('');
  const isLong = options.length > mostOffered;
  const matches = isLong ? matcherFor(words) : undefined;
  const found = options.filter(({ label }) => matches?.(searchIndexOf(label)) ?? true);
  const offered = found.slice(0, mostOffered);
  const shown = options.filter((one) => offered.includes(one) || chosen.includes(one.value));
  if (options.length === 0) return null;
  return (
    <Box legend={i18n.t('Products in this job')}>
      <Stack gap="xs">
        <Text size="sm" c="dimmed">
          {i18n.t('The job appears on the page of each one that you choose.')}
        </Text>
        {isLong && <SearchBox label={i18n.t('Find a product')} onSearch={setWords} />}
        <Choices options={shown} chosen={chosen} onToggle={onToggle} />
        {found.length === 0 && <Text c="dimmed">{i18n.t('Nothing matches that search')}</Text>}
        {found.length > mostOffered && (
          <Text size="sm" c="dimmed">
            {i18n.t('Type a name above to find the others.')}
          </Text>
        )}
      </Stack>
    </Box>
  );
}

/** Buttons take one tap where a select takes two, and show every choice at once. */
function SubjectsInput(): ReactNode {
  const { field } = useController<Fields>({ name: 'subjects' });
  const products = (useRows('product_categories') ?? [])
    .toSorted(byCategoryName)
    .map((row) => ({ value: row.id, label: shownText(row, 'category_name') }));
  const chosen = subjectsIn(field.value);
  const toggle = (subject: string): void => field.onChange(xor(chosen, [subject]).toSorted());
  return (
    <>
      <Products options={products} chosen={chosen} onToggle={toggle} />
      <Box legend={i18n.t('Trades in this job')}>
        <Choices options={tradeOptions()} chosen={chosen} onToggle={toggle} />
      </Box>
    </>
  );
}

export const subjectsField: Field = {
  columns: ['subjects'],
  initial: (listed, row) => subjectsIn(listed ?? subjectsOf(rowsIn(row, 'project_subjects'))),
  Input: SubjectsInput,
};
