// Manages staff for owners, and invitations for whoever holds their link.
import type { staffRequests } from '@joinery/shared/staff/requests';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { Handler } from '../runtime/context.ts';
import { refusal } from '../runtime/http.ts';
import { inCallersLanguage } from '../runtime/with-body.ts';
import { withStatus } from '../runtime/with-status.ts';
import { accept, look } from './accept.ts';
import { change, invite, list, remove, withdraw } from './manage.ts';

const actions = new Map(
  Object.entries({ list, invite, withdraw, change, remove, look, accept } satisfies Record<
    keyof typeof staffRequests,
    Handler
  >),
);

export const manageStaff: Handler = withStatus(['SITE_URL'], async (request, context) => {
  const { i18n } = inCallersLanguage(request, context);
  const action = actions.get(new URL(request.url).pathname.split('/').at(-1) ?? '');
  if (!action) return refusal(404, i18n.t('There is no such action'));
  return action(request, context).catch((error: unknown) => {
    console.error(`A request about staff failed: ${errorMessage(error)}`);
    return refusal(503, i18n.t('The server could not finish this. Please try again.'));
  });
});
