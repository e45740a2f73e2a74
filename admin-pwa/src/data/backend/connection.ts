import { i18n } from '@joinery/shared/i18n/i18n';
import type { BackendSettings } from '@joinery/shared/sync/backend-settings';
import { insufficientPrivilege, protocol } from '@joinery/shared/sync/protocol';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { Interruption, Rejection } from '../sync/transport.ts';

export interface ConnectionParts extends BackendSettings {
  fetch: typeof fetch;
  /** The account's token. It throws when there is none, so no request is ever sent anonymously. */
  accessToken: () => Promise<string>;
  /** Called when the server turns down a token that had not seemed expired. */
  onTokenRefused: () => void;
}

interface Connection {
  signedIn: () => Promise<SupabaseClient>;
  /** Calls a database function. */
  call: (name: string, parameters: object) => Promise<unknown>;
  /** Calls a database function that checks the app's `protocol` number. */
  callGated: (name: string, parameters: object) => Promise<unknown>;
  /** Calls an edge function. If that refuses, throws an error with the reason that it gave. */
  invoke: (name: string, body: object) => Promise<unknown>;
}

const sqlState = /^[\dA-Z]{5}$/;
const refusalSchema = z.object({ error: z.string() });

export function offline(): never {
  throw new Interruption('offline');
}

export function connect(parts: ConnectionParts): Connection {
  let token = '';
  const client = createClient(parts.apiUrl, parts.publishableKey, {
    accessToken: () => Promise.resolve(token),
    global: { fetch: parts.fetch },
  });

  async function signedIn(): Promise<SupabaseClient> {
    token = await parts.accessToken();
    return client;
  }

  async function call(name: string, parameters: object): Promise<unknown> {
    let reply = await (await signedIn()).rpc(name, parameters);
    if (reply.status === 401) {
      parts.onTokenRefused();
      reply = await (await signedIn()).rpc(name, parameters);
    }
    if (!reply.error) return reply.data;
    if (reply.status === 0) return offline();
    if (reply.error.hint === 'update-needed') {
      throw new Interruption(
        Number(reply.error.details) < protocol ? 'server-outdated' : 'app-outdated',
      );
    }
    // The database has no function that takes these arguments, so it lacks a migration.
    if (reply.error.code === 'PGRST202') throw new Interruption('server-outdated');
    if (reply.status === 403 && reply.error.code === insufficientPrivilege)
      throw new Interruption('forbidden');
    if (reply.status === 413)
      throw new Rejection('413', i18n.t('The change is too large for the server.'));
    const message =
      reply.error.message.slice(0, 300) ||
      i18n.t('The server answered {status}', { status: reply.status });
    if (reply.status === 401) parts.onTokenRefused();
    else if (sqlState.test(reply.error.code)) throw new Rejection(reply.error.code, message);
    throw new Error(message);
  }

  async function invoke(name: string, body: object): Promise<unknown> {
    const { data, error, response } = await (await signedIn()).functions.invoke(name, { body });
    if (!error) return data;
    if (!response) return offline();
    if (response.status === 401) parts.onTokenRefused();
    const refusal = refusalSchema.safeParse(await response.json().catch(() => undefined));
    throw new Error(
      refusal.data?.error ?? i18n.t('The server answered {status}', { status: response.status }),
    );
  }

  return {
    signedIn,
    call,
    invoke,
    callGated: (name, parameters) => call(name, { ...parameters, protocol }),
  };
}
