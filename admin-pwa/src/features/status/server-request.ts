import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';
import { notifications } from '@mantine/notifications';
import { useState } from 'react';
import type { Server } from '../../data/backend/server.ts';
import { Interruption } from '../../data/sync/transport.ts';
import { useEngine } from '../../data/use-engine.ts';

function reasonFor(error: unknown): string {
  if (!(error instanceof Interruption))
    return i18n.t('That did not work. {reason}', { reason: errorMessage(error) });
  if (error.state === 'offline')
    return i18n.t('This needs a connection, and there is none just now.');
  if (error.state === 'app-outdated')
    return i18n.t('This will work once the app has updated itself.');
  if (error.state === 'server-outdated')
    return i18n.t('This will work once the server has been upgraded.');
  return error.state === 'signed-out'
    ? i18n.t('You need to sign in again. Tap the status at the top.')
    : i18n.t('This account is no longer an administrator.');
}

/** Why a screen's own request to the server failed, after a heading such as "History". */
export function explainServerFailure(heading: string, error: unknown): string {
  return `${heading}: ${reasonFor(error)}`;
}

/** For a button that calls the server. `send` shows any failure as a toast, and then syncs. */
export function useServerRequest(
  heading: string,
  request: (server: Server) => Promise<void>,
): [isPending: boolean, send: () => void] {
  const engine = useEngine();
  const [isPending, setIsPending] = useState(false);
  async function send(): Promise<void> {
    if (!engine) return;
    setIsPending(true);
    await request(engine.server).catch((error: unknown) =>
      notifications.show({ color: 'red', message: explainServerFailure(heading, error) }),
    );
    engine.wake();
    setIsPending(false);
  }
  return [isPending, () => void send()];
}
