import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAwaiting, usePendingSuggestions } from '../../data/store/use-awaiting.ts';
import { useFacts } from '../../data/store/use-store.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Checks } from './checks.tsx';
import { Drafts } from './drafts.tsx';
import { HeldPhotos } from './held-photos.tsx';
import { SuggestionsOff } from './suggest.tsx';

const Suggestions = lazyPart(async () => (await import('./suggestions.tsx')).Suggestions);

export function Review(): ReactNode {
  const pending = usePendingSuggestions() ?? [];
  const canSuggest = useFacts()?.canSuggest;
  const { held = [] } = useAwaiting() ?? {};
  return (
    <Stack gap="xl">
      {held.length > 0 && <HeldPhotos rows={held} />}
      <Drafts />
      {(canSuggest === true || pending.length > 0) && <Suggestions pending={pending} />}
      <Checks />
      <SuggestionsOff />
    </Stack>
  );
}
