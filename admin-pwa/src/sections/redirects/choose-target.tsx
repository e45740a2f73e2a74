import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import { withWebScheme } from '@joinery/shared/routes/typed-link';
import type { NamedPage } from '@joinery/shared/site/moving/named-pages';
import { readTarget, type NewSite } from '@joinery/shared/site/moving/review-addresses';
import { fixedPages } from '@joinery/shared/site/pages/copy/fixed-pages';
import { Button, Group, Stack, Text, TextInput, UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useMatches } from '../../ui/lists/use-matches.ts';
import classes from './many.module.css';

const pagesShown = 6;

export function shownName({ path, name, arabicName }: NamedPage): string {
  if (languageOf(i18n) !== 'ar') return name;
  const label = fixedPages.find((page) => page.path === path)?.label;
  return typeof label === 'object' ? i18n.t(label) : arabicName;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface ChooseTargetProps {
  newSite: NewSite;
  onChoose: (to: string) => void;
  onCancel: () => void;
}

/** A site may have a thousand pages, which are too many for a select. */
export function ChooseTarget({ newSite, onChoose, onCancel }: ChooseTargetProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { pages } = newSite;
  const matches = useMatches(
    pages,
    (page) => `${page.name} ${page.arabicName} ${shownName(page)} ${page.path}`,
    typed,
  );
  const isAddress = /^(\/|https?:)/i.test(withWebScheme(typed.trim()));
  const { to, fault } = isAddress ? readTarget(newSite, typed) : {};
  const found = matches.found.slice(0, pagesShown);
  const options = found.map((page) => ({ path: page.path, name: shownName(page) }));
  if (to !== undefined && !found.some(({ path }) => path === to))
    options.unshift({ path: to, name: i18n.t('Use this address') });

  return (
    <Stack
      ref={bringIntoView}
      role="dialog"
      aria-label={i18n.t('Leads to')}
      gap="xs"
      className={classes.chooser}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
    >
      <Group gap="xs" wrap="nowrap" align="end">
        <TextInput
          label={i18n.t('Find a page, or type an address')}
          flex={1}
          autoFocus
          autoComplete="off"
          autoCapitalize="none"
          dir="auto"
          maxLength={490}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            const path = to ?? (matches.isSearching && options[0]?.path);
            if (event.key !== 'Enter' || !path) return;
            // The focus goes back to a button, which the same key would press.
            event.preventDefault();
            onChoose(path);
          }}
        />
        <Button variant="default" onClick={onCancel}>
          {i18n.t('Cancel')}
        </Button>
      </Group>
      <div>
        {options.map(({ path, name }) => (
          <UnstyledButton key={path} className={classes.option} onClick={() => onChoose(path)}>
            <bdi>{name}</bdi> <bdi dir="ltr">{readableAddress(path)}</bdi>
          </UnstyledButton>
        ))}
        <Text role="status" size="sm" c="dimmed">
          {options.length === 0 &&
            !matches.isPartial &&
            (fault ?? i18n.t('Nothing matches that search'))}
        </Text>
      </div>
    </Stack>
  );
}
