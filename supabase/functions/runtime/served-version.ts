import {
  servedVersionSchema,
  versionPath,
  type SiteVersion,
} from '@joinery/shared/content/site-version';
import type { Context } from './context.ts';

/**
 * The version of the site's words, since pictures that are still being made are no fault. Undefined
 * if the site does not give it in time.
 */
export async function servedVersion(
  siteUrl: string,
  timeoutMs: number,
  { fetch }: Context,
): Promise<SiteVersion | undefined> {
  try {
    const response = await fetch(siteUrl + versionPath, { signal: AbortSignal.timeout(timeoutMs) });
    const served = servedVersionSchema.parse(await response.json());
    return served.ahead ?? served;
  } catch {
    return undefined;
  }
}
