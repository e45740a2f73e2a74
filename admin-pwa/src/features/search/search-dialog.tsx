import { mayRead } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useFacts } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { closeQuestion } from '../../ui/question-dialog.tsx';
import { navigate } from '../../ui/router.tsx';
import { mostResults, type Result } from './finder.ts';
import { ResultOption } from './result-option.tsx';
import classes from './search.module.css';
import type { SearchedSection } from './thing.ts';
import { sectionThing } from './things.ts';
import { useFinder } from './use-finder.ts';

interface SearchDialogProps {
  /** Must be the same array on every render. */
  sections: SearchedSection[];
  typed: string;
  onType: (typed: string) => void;
  onChosen: () => void;
}

const longestQuery = 100;

function offered(section: SearchedSection): Result {
  const { id, rank, read } = sectionThing(section);
  const entry = { id, rank, ...read() };
  const [title = [], snippet = []] = [section.title, section.description].map((text) => [
    { start: 0, text, isMatch: false },
  ]);
  return { entry, title, snippet, source: undefined, address: entry.address };
}

function countOf(count: number, hasPulledAll: boolean | undefined): string {
  if (count === mostResults)
    return i18n.t('The best {count, number} results. Add a word to narrow them.', { count });
  if (count > 0) return i18n.t('{count, plural, one {# result} other {# results}}', { count });
  return hasPulledAll
    ? i18n.t('Nothing matches that search. Try fewer words, or other ones.')
    : i18n.t('Nothing matches yet. Some of the website has not reached this device.');
}

/** The caret goes after whatever was typed while this was loading. */
function takeOverTyping(input: HTMLInputElement | null): void {
  input?.focus();
  input?.setSelectionRange(input.value.length, input.value.length);
}

export function SearchDialog({ sections, typed, onType, onChosen }: SearchDialogProps): ReactNode {
  const listId = useId();
  const hasPulledAll = useFacts()?.hasPulledAll;
  const hasCustomers = mayRead(useRole(), 'contact_form_submissions');
  const finder = useFinder(sections);
  const isEmpty = typed.trim() === '';
  const results = useMemo(
    () => (isEmpty ? sections.map(offered) : finder.search(typed.slice(0, longestQuery))),
    [isEmpty, sections, finder, typed],
  );
  // It is kept by id, because the list can change while the index grows.
  const [activeId, setActiveId] = useState<string>();
  const active = Math.max(
    0,
    results.findIndex(({ entry }) => entry.id === activeId),
  );
  const isLeaving = useRef(false);

  /** Back takes a moment, and a second one meanwhile would also close the form underneath. */
  function close(): void {
    if (!isLeaving.current) history.back();
    isLeaving.current = true;
  }

  function choose({ address }: Result): void {
    if (isLeaving.current) return;
    closeQuestion();
    onChosen();
    // It takes the place of Search's own step, so Back returns to the screen that was open.
    navigate(address, { replace: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = results[active];
    if (event.nativeEvent.isComposing || !chosen || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) setActiveId(results.at((active + step) % results.length)?.entry.id);
    else choose(chosen);
  }

  const status = finder.isComplete ? countOf(results.length, hasPulledAll) : i18n.t('Searching...');
  return (
    <LargeDialog
      title={i18n.t('Search')}
      size={680}
      zIndex={350}
      closeOnClickOutside
      onClose={close}
    >
      <div className={classes.box}>
        <TextInput
          ref={takeOverTyping}
          data-autofocus
          // Without this, Escape would also close a drawer or a question underneath.
          data-mantine-stop-propagation
          role="combobox"
          aria-label={i18n.t('Search everything')}
          aria-autocomplete="list"
          aria-expanded={results.length > 0}
          aria-controls={listId}
          aria-activedescendant={results.length > 0 ? `${listId}-${active}` : undefined}
          placeholder={
            hasCustomers
              ? i18n.t('A product, a customer, any words')
              : i18n.t('A product, a page, any words')
          }
          leftSection={<IconSearch size={18} />}
          dir="auto"
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={longestQuery}
          value={typed}
          onChange={({ target }) => {
            onType(target.value);
            setActiveId(undefined);
          }}
          onKeyDown={onKeyDown}
        />
        <Text role="status" size="sm" c="dimmed" mt="xs">
          {isEmpty ? i18n.t('Type to search, or go to a section.') : status}
        </Text>
      </div>
      <div id={listId} role="listbox" aria-label={i18n.t('Results')} hidden={results.length === 0}>
        {results.map((result, index) => (
          <ResultOption
            key={result.entry.id}
            id={`${listId}-${index}`}
            result={result}
            isActive={index === active}
            onChoose={() => choose(result)}
          />
        ))}
      </div>
    </LargeDialog>
  );
}
