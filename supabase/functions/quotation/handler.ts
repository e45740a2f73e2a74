// Shows a quotation to whoever holds its link, takes their answer, and sends the mails about it.
import type { quotationRequests } from '@joinery/shared/sales/quotations/requests';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { Handler } from '../runtime/context.ts';
import { refusal } from '../runtime/http.ts';
import { inCallersLanguage } from '../runtime/with-body.ts';
import { withStatus } from '../runtime/with-status.ts';
import { accept, decline, look } from './answer.ts';
import { retry } from './mail-acceptance.ts';
import { mail } from './mail-link.ts';

const actions = new Map(
  Object.entries({ look, accept, decline, mail, retry } satisfies Record<
    keyof typeof quotationRequests | 'retry',
    Handler
  >),
);

export const serveQuotations: Handler = withStatus(
  ['RESEND_API_KEY', 'MAIL_FROM', 'SITE_URL'],
  async (request, context) => {
    const { i18n } = inCallersLanguage(request, context);
    const action = actions.get(new URL(request.url).pathname.split('/').at(-1) ?? '');
    if (!action) return refusal(404, i18n.t('There is no such action'));
    return action(request, context).catch((error: unknown) => {
      console.error(`A request about a quotation failed: ${errorMessage(error)}`);
      return refusal(503, i18n.t('The server could not finish this. Please try again.'));
    });
  },
);
