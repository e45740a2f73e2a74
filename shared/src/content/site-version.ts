import * as z from 'zod/mini';

export const versionPath = '/version.json';

/** The last change a visitor could notice. The database reports it; `version.json` repeats it. */
export const siteVersionSchema = z.object({
  version: z.number(),
  changedAt: z.nullable(z.string()),
});

export type SiteVersion = z.infer<typeof siteVersionSchema>;

/**
 * What `version.json` holds: the last version that was published with all of its pictures. While
 * some are being made, `ahead` is the version of the words, and names the rows that lack a picture.
 */
export const servedVersionSchema = z.object({
  ...siteVersionSchema.shape,
  ahead: z.optional(z.object({ ...siteVersionSchema.shape, waitingRows: z.array(z.string()) })),
});

export type ServedVersion = z.infer<typeof servedVersionSchema>;

/** A restored database draws the same numbers again, so the time counts too. */
export function isSameVersion(first: SiteVersion, second: SiteVersion): boolean {
  return first.version === second.version && first.changedAt === second.changedAt;
}

/** Whether the site has the latest words, and waits only for pictures or PDFs. */
export function lacksOnlyFiles(served?: ServedVersion, latest?: SiteVersion): boolean {
  return served?.ahead !== undefined && latest !== undefined && isSameVersion(served.ahead, latest);
}
