// Supabase's HTTP API, called directly. `docs/choices.md` says why the admin has no supabase-js.
import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import type { BackendSettings } from '@joinery/shared/sync/backend-settings';
import { insufficientPrivilege, protocol } from '@joinery/shared/sync/protocol';
import { Interruption, Rejection } from '../sync/transport.ts';
import { readRefusal } from './refusal.ts';

export interface ConnectionParts extends BackendSettings {
  fetch: typeof fetch;
  /** The account's token. It throws when there is none, so no request is ever sent anonymously. */
  accessToken: () => Promise<string>;
  /** Called when the server turns down a token that had not seemed expired. */
  onTokenRefused: (token: string) => void;
}

type Sent = Omit<RequestInit, 'headers'> & { headers?: Record<string, string> };

export interface Connection {
  /** Sends a request as the account. It throws if there is no answer, but not for a refusal. */
  send: (path: string, request?: Sent) => Promise<Response>;
  /** Calls a database function. */
  call: (name: string, parameters: object) => Promise<unknown>;
  /** Calls a database function that checks the app's `protocol` number. */
  callGated: (name: string, parameters: object) => Promise<unknown>;
  /** Calls an edge function. If that refuses, throws an error with the reason that it gave. */
  invoke: (name: string, body: object) => Promise<unknown>;
}

const sqlState = /^[\dA-Z]{5}$/;

export function offline(): never {
  throw new Interruption('offline');
}

export function withJson(body: object, method = 'POST'): Sent {
  return { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}

/** A function that returns nothing answers with no body. What is not JSON is not from Supabase. */
export function replyOf(response: Response): Promise<unknown> {
  return response
    .text()
    .then((text): unknown => JSON.parse(text || 'null'))
    .catch(offline);
}

async function databaseError(response: Response): Promise<Error> {
  const { status } = response;
  const { message, field } = await readRefusal(response);
  const code = field('code');
  if (field('hint') === 'update-needed')
    return new Interruption(
      Number(field('details')) < protocol ? 'server-outdated' : 'app-outdated',
    );
  // The database has no function that takes these arguments, so it lacks a migration.
  if (code === 'PGRST202') return new Interruption('server-outdated');
  if (status === 403 && code === insufficientPrivilege) return new Interruption('forbidden');
  if (status === 413)
    return new Rejection('413', i18n.t('The change is too large for the server.'));
  return status !== 401 && sqlState.test(code) ? new Rejection(code, message) : new Error(message);
}

export function connect(parts: ConnectionParts): Connection {
  async function send(path: string, request: Sent = {}): Promise<Response> {
    const token = await parts.accessToken();
    const authorization = `Bearer ${token}`;
    const headers = { ...request.headers, apikey: parts.publishableKey, authorization };
    const response = await parts.fetch(parts.apiUrl + path, { ...request, headers }).catch(offline);
    if (response.status === 401) parts.onTokenRefused(token);
    return response;
  }

  async function call(name: string, parameters: object): Promise<unknown> {
    const ask = (): Promise<Response> => send(`/rest/v1/rpc/${name}`, withJson(parameters));
    let response = await ask();
    if (response.status === 401) response = await ask();
    if (!response.ok) throw await databaseError(response);
    return replyOf(response);
  }

  async function invoke(name: string, body: object): Promise<unknown> {
    const request = withJson(body);
    const headers = { ...request.headers, 'x-language': languageOf(i18n) };
    const response = await send(`/functions/v1/${name}`, { ...request, headers });
    if (!response.ok) throw new Error((await readRefusal(response)).message);
    return replyOf(response);
  }

  return {
    send,
    call,
    invoke,
    callGated: (name, parameters) => call(name, { ...parameters, protocol }),
  };
}
