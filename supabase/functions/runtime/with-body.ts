import { i18nIn } from '@joinery/shared/i18n/arabic';
import { z } from 'zod';
import type { Context, Handler } from './context.ts';
import { readBody, refusal } from './http.ts';

const bodyLimit = 10_000;

/** The app names its language, since `accept-language` is the browser's and may differ. */
export function inCallersLanguage({ headers }: Request, context: Context): Context {
  return { ...context, i18n: i18nIn(headers.get('x-language') === 'ar' ? 'ar' : 'en') };
}

/** A handler that takes a small JSON body from anyone. */
export function withBody<Body>(
  schema: z.core.$ZodType<Body>,
  work: (body: Body, context: Context, request: Request) => Promise<Response>,
): Handler {
  return async (request, shared) => {
    const context = inCallersLanguage(request, shared);
    if (request.method !== 'POST') return refusal(405, context.i18n.t('Use POST'));
    const bytes = await readBody(request, bodyLimit);
    if (!bytes) return refusal(413, context.i18n.t('The request may be at most 10 kB'));
    const body = z.safeParse(schema, await new Response(bytes).json().catch(() => undefined));
    if (body.success) return work(body.data, context, request);
    const [fault] = body.error.issues;
    return refusal(
      400,
      `${fault?.path.join('.') || context.i18n.t('The JSON body')}: ${fault?.message}`,
    );
  };
}
