import { backendSettings } from '../settings.ts';
import { offline } from './connection.ts';
import { guardedFetch } from './guarded-fetch.ts';
import { readRefusal } from './refusal.ts';

/**
 * The request was refused. `code` is Auth's reason, such as `otp_expired`. It is empty if something
 * in front of Auth answered, such as a proxy, or the gateway when it does not know the key.
 */
export class AuthRefusal extends Error {
  readonly code: string;
  readonly status: number;

  constructor(message: string, code: string, status: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

interface AuthRequest {
  body?: object;
  method?: 'POST' | 'PUT';
  /** The access token of the session that is asking. */
  token?: string;
  request?: typeof fetch;
}

/** Throws an `AuthRefusal`, or an `Interruption` if Auth is out of reach or out of order. */
export async function askAuth(path: string, options: AuthRequest): Promise<Response> {
  const { apiUrl, publishableKey: apikey } = backendSettings();
  const { body = {}, method = 'POST', token = apikey, request = guardedFetch() } = options;
  const response = await request(`${apiUrl}/auth/v1/${path}`, {
    method,
    headers: { apikey, authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(offline);
  if (response.ok) return response;
  if (response.status >= 500) return offline();
  const { message, field } = await readRefusal(response);
  // Auth puts its reason in `code` only for a request that names an API version.
  throw new AuthRefusal(message, field('error_code'), response.status);
}
