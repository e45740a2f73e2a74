import { z } from 'zod';
import type { Context } from '../runtime/context.ts';

interface Wanted {
  /** The record that the mails are about. A repeat of one kind for one record is counted once. */
  id: string;
  /** A mail goes only while less than its `share`, from 0 to 1, of the allowance is used. */
  mails: { kind: string; share: number }[];
  isRetry?: boolean;
}

/** Returns the kinds of mail that fit in the day's allowance, which now counts them. */
export async function claimMails(
  { isRetry = false, ...wanted }: Wanted,
  { service, settings, apiUrl }: Context,
): Promise<string[]> {
  const functionsUrl = `${apiUrl}/functions/v1/`;
  const request = { ...wanted, isRetry, perDay: settings.MAILS_PER_DAY, functionsUrl };
  const { data } = await service.rpc('claim_mails', { request }).throwOnError();
  return z.array(z.string()).parse(data);
}
