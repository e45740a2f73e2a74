import { i18n } from '@joinery/shared/i18n/i18n';
import { Stack, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { useSearchedPages } from '../../ui/lists/use-searched-pages.tsx';
import classes from './quotations.module.css';

interface PickerProps<Item> {
  title: string;
  items: Item[] | undefined;
  empty: string;
  /** Its name, a line of detail, and any other words that it is found by. */
  wordsOf: (item: Item) => string[];
  onPick: (item: Item) => void;
  onClose: () => void;
}

/** A searchable list over the form, from which one thing is taken. */
export function Picker<Item extends { id: string }>(props: PickerProps<Item>): ReactNode {
  const { title, items, empty, wordsOf, onPick, onClose } = props;
  const { shown, noMatch, search, pages } = useSearchedPages(
    items ?? [],
    i18n.t('Search'),
    (item) => wordsOf(item).join('\n'),
  );
  return (
    <LargeDialog title={title} zIndex={250} size={600} onClose={onClose}>
      <Stack gap="xs">
        {search}
        {shown.map((item) => {
          const [name, detail] = wordsOf(item);
          return (
            <UnstyledButton key={item.id} className={classes.choice} onClick={() => onPick(item)}>
              <Text component="span" fw={600} lineClamp={2}>
                <bdi>{name}</bdi>
              </Text>
              <Text component="span" size="sm" c="dimmed">
                <bdi>{detail}</bdi>
              </Text>
            </UnstyledButton>
          );
        })}
        {items && shown.length === 0 && (
          <Text c="dimmed" ta="center" py="xl">
            {items.length > 0 ? noMatch : empty}
          </Text>
        )}
        {pages}
      </Stack>
    </LargeDialog>
  );
}
