import { z } from 'zod';

export const cachedSchema = z.object({
  name: z.string().regex(/^\w+$/),
  files: z.array(z.string().regex(/^[\w-]+\.\w+$/)),
  picture: z.object({
    src: z.string(),
    srcWidth: z.number(),
    avifSrcset: z.string().optional(),
    width: z.number(),
    height: z.number(),
  }),
});

/** The cache's record of the sizes made from one stored picture. */
export type CachedPicture = z.infer<typeof cachedSchema>;
