// What the admin is told about publishing.
import * as z from 'zod/mini';

/** The next build is put off, so that the host's monthly allowance lasts. */
const buildWaitSchema = z.object({ until: z.string(), used: z.number(), allowed: z.number() });
export type BuildWait = z.infer<typeof buildWaitSchema>;

export const publishStateSchema = z.object({
  state: z.enum(['live', 'publishing', 'failed']),
  reason: z.optional(z.string()),
  /** When a static host was asked for the build under way, unless that is a repeated request. */
  startedAt: z.optional(z.string()),
  wait: z.optional(buildWaitSchema),
});
export type PublishState = z.infer<typeof publishStateSchema>;

/** Published with the site: the pictures that it left out, each by its `pictureKey`, and why. */
export const unusedPicturesPath = '/pictures.json';

export const unusedPicturesSchema = z.array(z.object({ key: z.string(), problem: z.string() }));
export type UnusedPictures = z.infer<typeof unusedPicturesSchema>;
