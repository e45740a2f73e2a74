import { i18nFor, type I18n } from '@joinery/shared/i18n/i18n';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import {
  functionSettingsSchema,
  parseEnvironment,
  type Environment,
  type FunctionSettings,
} from './settings.ts';

/** Everything that a function can use: its settings, the network and the database. */
export interface Context {
  settings: FunctionSettings;
  /** The language of replies to the admin. */
  i18n: I18n;
  fetch: typeof fetch;
  apiUrl: string;
  secretKey: string;
  /** Where the embedded backend's own process serves the site. A hosted project has none. */
  ownSiteUrl: string | undefined;
  /** Bypasses row security. */
  service: SupabaseClient;
  /** Has the rights of whoever made the request, and no more. */
  callerOf: (request: Request) => SupabaseClient;
}

export type Handler = (request: Request, context: Context) => Promise<Response>;

export interface Platform {
  apiUrl: string;
  publishableKey: string;
  secretKey: string;
  ownSiteUrl?: string;
  fetch: typeof fetch;
}

export function contextOf(settings: FunctionSettings, platform: Platform): Context {
  const { apiUrl, publishableKey, secretKey, ownSiteUrl, fetch } = platform;
  const auth = { persistSession: false, autoRefreshToken: false };
  return {
    settings,
    i18n: i18nFor('en'),
    fetch,
    apiUrl,
    secretKey,
    ownSiteUrl,
    service: createClient(apiUrl, secretKey, { auth, global: { fetch } }),
    callerOf(request) {
      const token = request.headers.get('authorization')?.replace(/^Bearer /i, '') ?? null;
      return createClient(apiUrl, publishableKey, {
        accessToken: () => Promise.resolve(token),
        global: { fetch },
      });
    },
  };
}

/** Hosted Supabase gives each kind of key as a JSON map, by the key's name. */
const firstKey = z
  .string()
  .transform((json): unknown => JSON.parse(json))
  .pipe(z.record(z.string(), z.string()))
  .transform((keys) => keys['default'] ?? Object.values(keys)[0])
  .pipe(z.string());

const hostedSchema = z.object({
  SUPABASE_URL: z.string(),
  SUPABASE_PUBLISHABLE_KEYS: firstKey,
  SUPABASE_SECRET_KEYS: firstKey,
});

export function hostedContext(environment: Environment): Context {
  const hosted = parseEnvironment(hostedSchema, environment);
  return contextOf(parseEnvironment(functionSettingsSchema, environment), {
    apiUrl: hosted.SUPABASE_URL,
    publishableKey: hosted.SUPABASE_PUBLISHABLE_KEYS,
    secretKey: hosted.SUPABASE_SECRET_KEYS,
    fetch: (input, init) => fetch(input, init),
  });
}
