// Asking the language model, and finding out whether there is one.
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Wanted } from '@joinery/shared/review/suggestions';
import { Box, Button, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useEffect, type ReactNode } from 'react';
import { recordFacts } from '../../data/store/facts.ts';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useServerRequest } from '../../features/status/server-request.ts';
import { ForTheServer } from '../../ui/disclosure.tsx';

export function SuggestButton({
  wanted,
  variant,
  label = i18n.t('Suggest'),
  describedBy,
}: {
  wanted: Wanted | undefined;
  variant: string;
  label?: string;
  describedBy?: string;
}): ReactNode {
  const [isAsking, ask] = useServerRequest(i18n.t('Asking for a suggestion'), async (server) => {
    if (!wanted) return;
    await server.suggest(wanted);
    notifications.show({ message: i18n.t('It is ready for you to read, under AI suggestions') });
  });
  return (
    <Button
      variant={variant}
      px="xs"
      loading={isAsking}
      disabled={!wanted}
      aria-describedby={describedBy}
      onClick={ask}
    >
      {label}
    </Button>
  );
}

export function SuggestionsOff(): ReactNode {
  const store = useStore();
  const server = useEngine()?.server;
  const facts = useFacts();
  const isOnline = facts?.connection?.state === 'online';

  useEffect(() => {
    // If the request fails, keep the server's last answer.
    if (isOnline)
      server
        ?.canSuggest()
        .then((canSuggest) => recordFacts(store, { canSuggest }))
        .catch(() => undefined);
  }, [store, server, isOnline]);

  if (!facts || facts.canSuggest) return null;
  return (
    <Box c="dimmed">
      <Text size="sm">{i18n.t('AI suggestions are off.')}</Text>
      <ForTheServer>
        {i18n.t('To turn them on, set {settings}.', {
          settings: 'AI_API_URL, AI_API_KEY, AI_MODEL',
        })}
      </ForTheServer>
    </Box>
  );
}
