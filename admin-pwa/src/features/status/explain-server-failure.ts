import { errorMessage } from '@joinery/shared/text/error-message';
import { Interruption } from '../../data/sync/transport.ts';

/** For something that a screen asked of the server directly. `name` starts a sentence: "History". */
export function explainServerFailure(name: string, error: unknown): string {
  if (!(error instanceof Interruption)) return `${name} did not work: ${errorMessage(error)}`;
  if (error.state === 'offline') return `${name} needs a connection, and there is none just now.`;
  if (error.state === 'app-outdated') return `${name} will work once this app has updated itself.`;
  if (error.state === 'server-outdated')
    return `${name} will work once the server has been upgraded.`;
  return error.state === 'signed-out'
    ? `${name} needs you to sign in again. Tap the status at the top.`
    : 'This account is no longer an administrator.';
}
