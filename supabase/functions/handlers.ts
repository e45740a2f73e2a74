import { serveHealth } from './health/handler.ts';
import { publishSite } from './publish-site/handler.ts';
import { serveQuotations } from './quotation/handler.ts';
import type { Handler } from './runtime/context.ts';
import { sendContactEmail } from './send-contact-email/handler.ts';
import { manageStaff } from './staff/handler.ts';
import { suggestContent } from './suggest-content/handler.ts';
import { sweepProject } from './sweep/handler.ts';

/** The handlers by function name. Each one's Deno entry point is in the folder of that name. */
export const handlers = new Map<string, Handler>([
  ['health', serveHealth],
  ['publish-site', publishSite],
  ['quotation', serveQuotations],
  ['send-contact-email', sendContactEmail],
  ['staff', manageStaff],
  ['suggest-content', suggestContent],
  ['sweep', sweepProject],
]);
