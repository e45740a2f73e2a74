// Resend's `POST /emails`, as its API reference describes it.
import { vendorForFile } from './backend.ts';

export function resendFault(statusCode, name, message, headers) {
  return Response.json({ statusCode, name, message }, { status: statusCode, headers });
}

/** Set `interfere` to a function that is given the mail and the usual way of answering. */
export async function resendForFile() {
  const byKey = new Map();
  const resend = { delivered: [], interfere: undefined };

  function accept({ path, headers, body }) {
    if (path !== '/emails') return resendFault(404, 'not_found', 'No such endpoint');
    if (!headers['user-agent']) return new Response(null, { status: 403 });
    if (headers.authorization !== 'Bearer re_test')
      return resendFault(401, 'missing_api_key', 'No key');
    const mail = JSON.parse(body);
    if (!mail.from || !mail.to || !mail.subject)
      return resendFault(422, 'missing_required_field', 'A field is missing');

    const key = headers['idempotency-key'] ?? crypto.randomUUID();
    if (!byKey.has(key)) resend.delivered.push(mail);
    else if (byKey.get(key) !== body)
      return resendFault(409, 'invalid_idempotent_request', 'Key reused');
    byKey.set(key, body);
    return Response.json({ id: key });
  }

  const url = await vendorForFile((request) =>
    resend.interfere
      ? resend.interfere(JSON.parse(request.body), () => accept(request))
      : accept(request),
  );
  resend.settings = {
    RESEND_API_URL: url,
    RESEND_API_KEY: 're_test',
    MAIL_FROM: 'site@example.com',
  };
  return resend;
}
