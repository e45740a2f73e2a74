// This is all of Search that the first screen loads.
import { i18n } from '@joinery/shared/i18n/i18n';
import { ActionIcon } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { lazyPart } from '../../ui/lazy-part.ts';
import type { SearchedSection } from './thing.ts';

function isShortcut(event: KeyboardEvent): boolean {
  // The rich-text editor has already taken the same keys, to make a link.
  if (event.defaultPrevented || event.altKey || event.shiftKey) return false;
  // On an Arabic layout the key types ن, so there it is known by its place.
  const isK = /^[a-z]$/i.test(event.key) ? /k/i.test(event.key) : event.code === 'KeyK';
  return isK && (event.ctrlKey || event.metaKey);
}

/**
 * Search adds a step to the history, so that Back closes it. The step is hidden from the router,
 * which would otherwise reopen the form underneath.
 */
const isInHistory = (): boolean => Object.hasOwn(history.state ?? {}, 'isSearching');

const focusOnArrival = (input: HTMLInputElement | null): void => input?.focus();

/** Until the dialog's code has loaded, this takes the letters that would go into an open form. */
function StandIn({ typed, onType }: { typed: string; onType: (typed: string) => void }): ReactNode {
  return (
    <input
      ref={focusOnArrival}
      aria-label={i18n.t('Search')}
      style={{ position: 'fixed', opacity: 0, fontSize: 16 }}
      value={typed}
      onChange={({ target }) => onType(target.value)}
    />
  );
}

const SearchDialog = lazyPart(
  async () => (await import('./search-dialog.tsx')).SearchDialog,
  StandIn,
);

export function SearchButton({ sections }: { sections: SearchedSection[] }): ReactNode {
  const [typed, setTyped] = useState(isInHistory() ? '' : undefined);
  const opener = useRef<Element>(null);

  function open(): void {
    if (typed !== undefined) return;
    opener.current = document.activeElement;
    history.pushState({ ...history.state, isSearching: true }, '');
    setTyped('');
  }
  useWindowEvent('keydown', (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    open();
  });
  useWindowEvent('popstate', () => {
    setTyped(isInHistory() ? '' : undefined);
    if (typed !== undefined && opener.current instanceof HTMLElement) opener.current.focus();
  });

  return (
    <>
      <ActionIcon
        variant="filled"
        aria-label={i18n.t('Search')}
        aria-haspopup="dialog"
        // oxlint-disable-next-line lingui/no-unlocalized-strings -- names of keys
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      >
        <IconSearch size={22} />
      </ActionIcon>
      {typed !== undefined && (
        <SearchDialog
          sections={sections}
          typed={typed}
          onType={setTyped}
          onChosen={() => setTyped(undefined)}
        />
      )}
    </>
  );
}
