// Lite has no edge functions, so their handlers are called in this process.
import { errorMessage } from '@joinery/shared/text/error-message';
import { handlers } from '../functions/handlers.ts';
import { contextOf } from '../functions/runtime/context.ts';
import { refusal } from '../functions/runtime/http.ts';
import type { FunctionSettings } from '../functions/runtime/settings.ts';
import { adminUsersPath, answerAdminUsers } from './admin-api.ts';
import type { Addresses, Project } from './project.ts';

export const functionsPath = '/functions/v1/';

/** `peer` is the caller's network address. */
export type CallFunction = (request: Request, peer: string) => Promise<Response>;

export function mountFunctions(
  project: Project,
  { apiUrl, siteUrl }: Addresses,
  given: FunctionSettings,
): CallFunction {
  const mailboxUrl = `${apiUrl}/caught-mail`;
  const caughtMail = {
    RESEND_API_URL: mailboxUrl,
    RESEND_API_KEY: 'local',
    MAIL_FROM: 'website@example.com',
    MAILS_PER_DAY: 100_000,
  };
  const settings = {
    ...given,
    SITE_URL: given.SITE_URL ?? siteUrl,
    ...(given.RESEND_API_KEY ? {} : caughtMail),
  };

  const context = contextOf(settings, {
    ...project.secrets,
    apiUrl,
    ownSiteUrl: siteUrl,
    fetch(input, init) {
      const { url } = new Request(input);
      if (!url.startsWith(`${apiUrl}/`)) return fetch(input, init);
      const request = new Request(input, init);
      if (url.startsWith(apiUrl + adminUsersPath)) return answerAdminUsers(project, request);
      return (url.startsWith(mailboxUrl) ? project.mailbox.accept : project.fetch)(request);
    },
  });

  return async (request, peer) => {
    const [name = ''] = new URL(request.url).pathname.slice(functionsPath.length).split('/');
    const handler = handlers.get(name);
    if (!handler) return refusal(404, 'There is no function of that name');
    request.headers.set('cf-connecting-ip', peer);
    return handler(request, context).catch((error: unknown) => refusal(500, errorMessage(error)));
  };
}
