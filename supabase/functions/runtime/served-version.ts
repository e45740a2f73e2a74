import {
  siteVersionSchema,
  versionPath,
  type SiteVersion,
} from '@joinery/shared/content/site-version';
import type { Context } from './context.ts';

/** Undefined if the site does not give its version in time. */
export async function servedVersion(
  siteUrl: string,
  timeoutMs: number,
  { fetch }: Context,
): Promise<SiteVersion | undefined> {
  try {
    const response = await fetch(siteUrl + versionPath, { signal: AbortSignal.timeout(timeoutMs) });
    return siteVersionSchema.parse(await response.json());
  } catch {
    return undefined;
  }
}
