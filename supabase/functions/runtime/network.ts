import ipaddr from 'ipaddr.js';
import type { Context } from './context.ts';
import { digest } from './digest.ts';

/** The sender's network, from the header that the gateway sets. `x-forwarded-for` can be forged. */
function networkOf({ headers }: Request): string {
  const given = headers.get('cf-connecting-ip') ?? '';
  if (!ipaddr.isValid(given)) return 'unknown';
  // Use the first 64 bits of an IPv6 address, since one customer can choose all the rest.
  return ipaddr.process(given).toByteArray().slice(0, 8).join();
}

/** Stands for the sender's network in a rate limit, so that no address is stored. */
export function networkDigest(request: Request, { secretKey }: Context): Promise<string> {
  return digest(secretKey, networkOf(request));
}
