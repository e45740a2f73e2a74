import type { Context } from '../runtime/context.ts';

/** Tells `health` how a try went. It never throws, since the mail may already have gone. */
export async function recordMail(
  cause: 'mailService' | 'companyMail',
  failure: string | undefined,
  { service }: Context,
): Promise<void> {
  await service.rpc('record_mail', { request: { cause, failure } });
}
