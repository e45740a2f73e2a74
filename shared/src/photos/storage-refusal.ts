import * as z from 'zod/mini';

const refusalSchema = z.object({
  statusCode: z.coerce.number(),
  error: z.optional(z.string()),
});

/**
 * The real status of a refusal. Storage sends nearly all of them as HTTP 400, whether the file is
 * missing or the service is down, and puts the real status in the body. 404 means that there is no
 * such file, which includes a name that no file could have.
 */
export async function refusalStatus(response: Response): Promise<number> {
  const refusal = refusalSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (/^Invalid ?(Key|Bucket ?Name)$/i.test(refusal?.error ?? '')) return 404;
  return refusal?.statusCode ?? response.status;
}
