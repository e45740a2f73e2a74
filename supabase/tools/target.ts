import type { BackendSettings } from '@joinery/shared/sync/backend-settings';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';

export interface TargetParts extends BackendSettings {
  secretKey: string | undefined;
  siteUrl: string | undefined;
  /** For requests to the backend only. It may call the embedded backend without a network. */
  fetch: typeof fetch;
}

/** The project that a command works on. */
export interface Target extends TargetParts {
  /** Bypasses row security. */
  service: SupabaseClient;
  visitor: SupabaseClient;
}

export function toolTarget(parts: TargetParts): Target {
  const { apiUrl, publishableKey, secretKey, fetch } = parts;
  if (secretKey === undefined)
    throw new Error(`Set SUPABASE_SECRET_KEY to the secret key of ${apiUrl}.`);
  const options = { auth: { persistSession: false, autoRefreshToken: false }, global: { fetch } };
  return {
    ...parts,
    service: createClient(apiUrl, secretKey, options),
    visitor: createClient(apiUrl, publishableKey, options),
  };
}
