import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';
import { Interruption } from '../../data/sync/transport.ts';

/** For something that a screen asked of the server directly. `name` starts a sentence: "History". */
export function explainServerFailure(name: string, error: unknown): string {
  if (!(error instanceof Interruption))
    return i18n.t('{name} did not work: {reason}', { name, reason: errorMessage(error) });
  if (error.state === 'offline')
    return i18n.t('{name} needs a connection, and there is none just now.', { name });
  if (error.state === 'app-outdated')
    return i18n.t('{name} will work once this app has updated itself.', { name });
  if (error.state === 'server-outdated')
    return i18n.t('{name} will work once the server has been upgraded.', { name });
  return error.state === 'signed-out'
    ? i18n.t('{name} needs you to sign in again. Tap the status at the top.', { name })
    : i18n.t('This account is no longer an administrator.');
}
