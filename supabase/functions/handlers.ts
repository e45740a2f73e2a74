import { publishSite } from './publish-site/handler.ts';
import type { Handler } from './runtime/context.ts';
import { sendContactEmail } from './send-contact-email/handler.ts';
import { suggestContent } from './suggest-content/handler.ts';
import { sweepProject } from './sweep/handler.ts';

/** By name, which is also the folder of each one's Deno entry. */
export const handlers = new Map<string, Handler>([
  ['publish-site', publishSite],
  ['send-contact-email', sendContactEmail],
  ['suggest-content', suggestContent],
  ['sweep', sweepProject],
]);
