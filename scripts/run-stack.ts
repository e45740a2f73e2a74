import { adminPath } from '@joinery/shared/routes/admin-paths';
import { errorMessage } from '@joinery/shared/text/error-message';
import { mailboxPath } from '@joinery/supabase/local/mailbox';
import { readSettings } from './settings.ts';
import type { OpenSiteHost, SiteHost } from './site-host.ts';
import { startStack, type StackInfo, type StartFrontend } from './stack.ts';
import { closeAndExit, onStopSignal } from './stop-signals.ts';

function banner({ siteUrl, apiUrl, adminEmail, adminPassword }: StackInfo): string {
  const embedded = [`Sign in  ${adminEmail}  ${adminPassword}`, `Mailbox  ${apiUrl}${mailboxPath}`];
  const lines = [
    `Site     ${siteUrl}`,
    `Admin    ${siteUrl}${adminPath}`,
    ...(adminEmail === null ? [] : embedded),
    `API      ${apiUrl}`,
  ];
  return `\nReady. Ctrl-C stops everything.\n\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** Runs until interrupted. A failure to start is one line and exit status 1. */
export async function runStack<Host extends SiteHost>(
  openHost: OpenSiteHost<Host>,
  startFrontend: StartFrontend<Host>,
): Promise<void> {
  const owner = new AsyncDisposableStack();
  let isStopping = false;

  async function stop(status: number): Promise<void> {
    // Ctrl-C reaches us twice: from the terminal, and passed on by npm.
    if (isStopping) return;
    isStopping = true;
    await closeAndExit(owner, status);
  }
  onStopSignal(() => void stop(0));
  // If whatever reads the output goes away, a write fails. Vike would print that failure, which
  // would fail too, for ever.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);

  try {
    console.log(banner(await startStack(readSettings(), openHost, startFrontend, owner)));
  } catch (error) {
    if (!isStopping) console.error(errorMessage(error));
    await stop(1);
  }
}
