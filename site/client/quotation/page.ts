// The customer's page: opens the quotation that the address names, or says why it cannot.
import type { Language } from '@joinery/shared/i18n/i18n';
import { tokenIn } from '@joinery/shared/sales/quotations/link';
import { ask } from './ask.ts';
import { part } from './part.ts';
import { showQuotation, type Send } from './show-quotation.ts';

/** As a redirect would, this keeps the query, which may name a campaign. */
function goOnward({ href }: HTMLAnchorElement): void {
  const url = new URL(href);
  url.search ||= location.search;
  url.hash ||= location.hash;
  location.replace(url);
}

export function followLinks(): void {
  const main = part(document, '.quotation-page');
  const lobby = part(main, '.quotation-lobby');
  const retry = part(lobby, '[name=retry]');
  const onward = main.querySelector<HTMLAnchorElement>('.quotation-onward');
  if (onward) onward.hidden = true;
  let clear: (() => void) | undefined;
  let visits = 0;

  function showLobby(reason: string | undefined): void {
    clear?.();
    clear = undefined;
    lobby.hidden = reason === undefined;
    for (const message of lobby.querySelectorAll<HTMLElement>('[data-reason]'))
      message.hidden = message.dataset['reason'] !== reason;
    retry.hidden = reason !== 'failed' && reason !== 'too-many';
    scrollTo({ top: 0, behavior: 'instant' });
  }

  async function open(): Promise<void> {
    const visit = ++visits;
    // Part of a token means a customer, who should be told that their link was cut short.
    if (onward && !/[\da-f]{12}/i.test(location.hash)) return goOnward(onward);
    const token = tokenIn(location.hash);
    showLobby(token ? 'opening' : 'incomplete');
    if (!token) return;

    let language: Language | undefined;
    const send: Send = async (action, values) => {
      const url = `${main.dataset['api']}/functions/v1/quotation/${action}`;
      const reply = await ask(url, { ...values, token }, language);
      // Another link has been opened in this tab meanwhile.
      if (visit !== visits) return reply;
      if ('paper' in reply) {
        ({ language } = reply);
        showLobby(undefined);
        clear = showQuotation(main, reply, send);
      } else if (reply.state === 'unknown' || reply.state === 'too-many') showLobby(reply.state);
      else if (!clear) showLobby('failed');
      return reply;
    };
    await send('look', {});
  }

  addEventListener('hashchange', () => void open());
  addEventListener('online', () => {
    if (!retry.hidden) void open();
  });
  retry.addEventListener('click', () => void open());
  void open();
}
