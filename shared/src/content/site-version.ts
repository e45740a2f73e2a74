import * as z from 'zod/mini';

export const versionPath = '/version.json';

/** The last change a visitor could notice. The database reports it; `version.json` repeats it. */
export const siteVersionSchema = z.object({
  version: z.number(),
  changedAt: z.nullable(z.string()),
});

export type SiteVersion = z.infer<typeof siteVersionSchema>;

/** A restored database draws the same numbers again, so the time counts too. */
export function isSameVersion(first: SiteVersion, second: SiteVersion): boolean {
  return first.version === second.version && first.changedAt === second.changedAt;
}
