// One check of the database, the mail and the site. The database decides what is a fault.
import { faultSchema, type Fault } from '@joinery/shared/sync/health';
import { z } from 'zod';
import { isMailCaught } from '../mail/sender.ts';
import type { Context } from '../runtime/context.ts';
import { isPublicAddress } from '../runtime/public-address.ts';
import { servedVersion } from '../runtime/served-version.ts';
import { alarmSchema, sendAlarms } from './alarms.ts';

const siteTimeoutMs = 4000;
/** A publish or a backup can keep the database busy for a few seconds, which is no fault. */
const databaseTimeoutMs = 8000;
/** An answer waits this long for its alarms, since a hosted function may be stopped once it has answered. */
const alarmsTimeoutMs = 1500;
const reusedForMs = 5000;
const shortestOutageMs = 60_000;

const checkedSchema = z.object({ faults: z.array(faultSchema), alarms: z.array(alarmSchema) });

interface Checked {
  faults: Fault[];
  /** Resolves when the check's alarms have been tried. */
  sending: Promise<void>;
}

/** What one running copy of the function keeps between calls. */
interface Memory {
  latest?: { faults: Promise<Fault[]>; endedAt?: number };
  /** A question that the database has yet to answer. No other is put behind it. */
  asking?: Promise<Checked> | undefined;
  /** The first and the last time that it did not answer. */
  outage?: { first: number; last: number } | undefined;
}

/** The key is the client, since a context is copied for each caller's language. */
const memories = new WeakMap<Context['service'], Memory>();

function memoryOf({ service }: Context): Memory {
  const memory = memories.get(service) ?? {};
  memories.set(service, memory);
  return memory;
}

/** Undefined if the work fails or is late. Late work carries on. */
function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | undefined> {
  const late = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => late.resolve(undefined), milliseconds);
  return Promise.race([work.catch(() => undefined), late.promise]).finally(() =>
    clearTimeout(timer),
  );
}

/** Mail that is only caught is right for a trial, but not for a site that the public can reach. */
function isMailOff(context: Context): boolean {
  const { RESEND_API_KEY, MAIL_FROM, SITE_URL } = context.settings;
  const isSetUp = RESEND_API_KEY && MAIL_FROM && !isMailCaught(context);
  return !isSetUp && isPublicAddress(SITE_URL ?? context.apiUrl);
}

/** A server that serves the site itself need not go out to its own public address. */
function siteOf({
  settings: { SITE_URL, DEPLOY_HOOK_URL },
  ownSiteUrl,
}: Context): string | undefined {
  return SITE_URL && !DEPLOY_HOOK_URL && isPublicAddress(SITE_URL)
    ? (ownSiteUrl ?? SITE_URL)
    : SITE_URL;
}

async function ask(seen: object, context: Context): Promise<Checked> {
  const { service, settings, apiUrl, ownSiteUrl } = context;
  const memory = memoryOf(context);
  const { first = 0, last = 0 } = memory.outage ?? {};
  const request = {
    ...seen,
    perMonth: settings.DEPLOY_HOOK_URL && settings.BUILDS_PER_MONTH,
    isMailOff: isMailOff(context),
    downSince: last - first >= shortestOutageMs ? new Date(first) : undefined,
    isHosted: ownSiteUrl === undefined,
    functionsUrl: `${apiUrl}/functions/v1/`,
  };
  const { data } = await service
    .rpc('check_health', { request })
    .abortSignal(AbortSignal.timeout(2 * databaseTimeoutMs))
    .throwOnError();
  const { faults, alarms } = checkedSchema.parse(data);
  // An outage that grew while this question waited is left for the next one to report.
  if (
    memory.outage &&
    (request.downSince || memory.outage.last - memory.outage.first < shortestOutageMs)
  )
    memory.outage = undefined;
  return { faults, sending: sendAlarms(alarms, context) };
}

export async function check(context: Context, isScheduled: boolean): Promise<Checked> {
  const memory = memoryOf(context);
  const siteUrl = siteOf(context);
  const served = siteUrl && (await servedVersion(siteUrl, siteTimeoutMs, context));
  const seen = { isSiteKnown: siteUrl !== undefined, served, isScheduled };
  const checked = await within(
    databaseTimeoutMs,
    isScheduled
      ? ask(seen, context)
      : (memory.asking ??= ask(seen, context).finally(() => (memory.asking = undefined))),
  );
  if (checked) return checked;

  memory.outage = { first: memory.outage?.first ?? Date.now(), last: Date.now() };
  const since = new Date(memory.outage.first).toISOString();
  const untold = { reason: null, toldAt: null, toldName: null };
  return {
    faults: [{ part: 'database', cause: 'database', since, ...untold }],
    sending: Promise.resolve(),
  };
}

/** Callers share a check while it runs and for a few seconds after, so a flood costs one. */
export function currentFaults(context: Context): Promise<Fault[]> {
  const memory = memoryOf(context);
  const age = Math.abs(Date.now() - (memory.latest?.endedAt ?? Date.now()));
  if (memory.latest && age < reusedForMs) return memory.latest.faults;

  const faults = check(context, false).then(async (checked) => {
    await within(alarmsTimeoutMs, checked.sending);
    memory.latest = { faults, endedAt: Date.now() };
    return checked.faults;
  });
  memory.latest = { faults };
  return faults;
}
