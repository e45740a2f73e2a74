// What the admin is told about publishing.
import { z } from 'zod';

/** Our own server answers at this path. With a static host, the function of this name does. */
export const publishPath = '/publish-site';

export const publishStateSchema = z.object({
  state: z.enum(['live', 'publishing', 'failed']),
  reason: z.string().optional(),
});
export type PublishState = z.infer<typeof publishStateSchema>;

/** Published with the site: the pictures that it left out, each by its `pictureKey`, and why. */
export const unusedPicturesPath = '/pictures.json';

export const unusedPicturesSchema = z.array(z.object({ key: z.string(), problem: z.string() }));
export type UnusedPictures = z.infer<typeof unusedPicturesSchema>;
