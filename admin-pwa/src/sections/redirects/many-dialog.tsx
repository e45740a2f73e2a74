import { i18n } from '@joinery/shared/i18n/i18n';
import { namedPages } from '@joinery/shared/site/moving/named-pages';
import { planMoves } from '@joinery/shared/site/moving/plan-moves';
import { reviewAddresses, type NewSite } from '@joinery/shared/site/moving/review-addresses';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import type { Outline } from '../../data/store/use-outline.ts';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { asText } from '../../editor/fields/field.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { HostLimit, isPastLimit, limitWords, rulesWith } from './host-limit.tsx';
import { AddAddresses } from './add-addresses.tsx';
import { ListNotes } from './list-notes.tsx';
import classes from './many.module.css';
import { MoveList } from './move-list.tsx';
import { saveMoves, undoMoves } from './save-moves.ts';
import { emptyList, useKeptList } from './use-kept-list.ts';

function newSiteOf({ site, content }: Outline): NewSite {
  return {
    site,
    siteUrl: backendSettings().siteUrl,
    pages: namedPages(site, content),
    stored: (content.get('redirects') ?? []).map((row) => asText(row['from_path'])),
  };
}

interface ManyDialogProps {
  outline: Outline;
  onClose: () => void;
}

/** It stays open after saving, because a toast's ten seconds are too few to undo so much. */
export function ManyDialog({ outline, onClose }: ManyDialogProps): ReactNode {
  const store = useStore();
  const facts = useFacts();
  const [list, change] = useKeptList();
  const [isAdding, setIsAdding] = useState(list.addresses.length === 0 || list.typed !== '');
  const [isWriting, setIsWriting] = useState(false);
  // After a write, the list is out of date until the site has been made again.
  const [outdated, setOutdated] = useState<Outline>();
  const isBusy = isWriting || outline === outdated;
  const summary = useRef<HTMLParagraphElement>(null);

  const newSite = useMemo(() => newSiteOf(outline), [outline]);
  const review = useMemo(() => reviewAddresses(list.addresses, newSite), [list.addresses, newSite]);
  const { moves, redirects, stillMissing } = useMemo(
    () => planMoves(review.addresses, list.choices, newSite),
    [review, list.choices, newSite],
  );
  // A tick shows at once, and the rules are counted after it.
  const counted = useDeferredValue(redirects);
  const rules = useMemo(() => rulesWith(outline.site, counted), [outline, counted]);
  const savedCount = Object.keys(list.saved).length;
  const hasList = moves.length > 0;

  function run(failure: string, work: () => Promise<void>): void {
    setIsWriting(true);
    // The pressed button is about to go, and would take the keyboard's place with it.
    summary.current?.focus();
    work()
      .catch((error: unknown) => showFailure(failure, error))
      .finally(() => setIsWriting(false));
  }
  const save = (): void =>
    run(i18n.t('Nothing was saved'), async () => {
      const saved = await saveMoves(store, redirects);
      if (Object.keys(saved).length === 0) return;
      setOutdated(outline);
      change({ saved, shown: undefined, page: 0 });
    });
  const undo = (): void =>
    run(i18n.t('Nothing was removed'), async () => {
      if ((await undoMoves(store, list.saved)) > 0) setOutdated(outline);
      change({ saved: {}, shown: undefined, page: 0 });
    });

  function saveWithinLimit(): void {
    const needed = rulesWith(outline.site, redirects);
    if (!isPastLimit(needed)) return save();
    confirmAction({
      title: i18n.t('This passes the host’s limit'),
      question: limitWords(needed),
      action: i18n.t('Save anyway'),
      onConfirm: save,
    });
  }

  const askToClear = (): void =>
    confirmAction({
      title: i18n.t('Clear this list?'),
      question: i18n.t('Your unsaved choices and Undo go with it. Saved redirects stay.'),
      action: i18n.t('Clear the list'),
      onConfirm() {
        change(emptyList);
        setIsAdding(true);
      },
    });

  return (
    <LargeDialog title={i18n.t('Add many addresses')} size={900} onClose={onClose}>
      <Stack>
        {facts && !facts.hasPulledAll && (
          <Alert color="yellow">
            {i18n.t('The website’s content has not reached this device yet.')}
          </Alert>
        )}
        {(isAdding || !hasList) && (
          <AddAddresses list={list} onChange={change} onAdded={() => setIsAdding(false)} />
        )}
        <ListNotes list={list} oldHost={review.oldHost} />
        {(hasList || list.sitemaps.length > 0) && (
          <Group gap="xs">
            {hasList && !isAdding && (
              <Button variant="default" onClick={() => setIsAdding(true)}>
                {i18n.t('Add more')}
              </Button>
            )}
            <Button variant="default" onClick={askToClear}>
              {i18n.t('Clear the list')}
            </Button>
          </Group>
        )}
        {hasList && (
          <>
            <HostLimit rules={rules} />
            <MoveList moves={moves} newSite={newSite} list={list} onChange={change} />
            <div className={classes.footer}>
              <Text ref={summary} role="status" size="sm" tabIndex={-1}>
                {savedCount > 0 &&
                  i18n.t('{count, plural, one {# redirect was} other {# redirects were}} saved.', {
                    count: savedCount,
                  })}{' '}
                {i18n.t(
                  '{count, plural, =0 {No address is left as a 404.} one {# address is left as a 404.} other {# addresses are left as 404s.}}',
                  { count: stillMissing },
                )}
              </Text>
              <Group gap="xs" justify="end">
                {savedCount > 0 && (
                  <Button variant="default" disabled={isBusy} onClick={undo}>
                    {i18n.t('Undo')}
                  </Button>
                )}
                {redirects.length > 0 ? (
                  <Button loading={isBusy} onClick={saveWithinLimit}>
                    {i18n.t('Save {count, plural, one {# redirect} other {# redirects}}', {
                      count: redirects.length,
                    })}
                  </Button>
                ) : (
                  <Button loading={isBusy} onClick={onClose}>
                    {i18n.t('Done')}
                  </Button>
                )}
              </Group>
            </div>
          </>
        )}
      </Stack>
    </LargeDialog>
  );
}
