import type { Handler } from './runtime/context.ts';
import { sendContactEmail } from './send-contact-email/handler.ts';

/** By name, which is also the folder of each one's Deno entry. */
export const handlers = new Map<string, Handler>([['send-contact-email', sendContactEmail]]);
