// Asks a static host for a build when the site is behind its content. `claim_build` decides when.
import { roles, writersOf } from '@joinery/shared/content/roles';
import { versionPath } from '@joinery/shared/content/site-version';
import type { PublishState } from '@joinery/shared/sync/publish-state';
import { reasonFor } from '@joinery/shared/text/reasons';
import { z } from 'zod';
import type { Context, Handler } from '../runtime/context.ts';
import { forSchedule } from '../runtime/for-schedule.ts';
import { servedVersion } from '../runtime/served-version.ts';
import { withStatus } from '../runtime/with-status.ts';

const timeout = 8000;
const claimSchema = z.object({
  isDue: z.boolean(),
  isLive: z.boolean(),
  failure: z.string().nullable(),
  startedAt: z.string().nullable(),
  waitsUntil: z.string().nullable(),
  used: z.number(),
});

/** Returns the reason if the call fails. The reason never includes the hook's secret address. */
async function callHook(hook: string, { fetch }: Context): Promise<string | undefined> {
  try {
    const { ok, status } = await fetch(hook, {
      method: 'POST',
      signal: AbortSignal.timeout(timeout),
    });
    return ok ? undefined : reasonFor('hookRefused', { status });
  } catch {
    return reasonFor('hookSilent');
  }
}

async function publish(isUrgent: boolean, context: Context): Promise<PublishState> {
  const { service, settings, apiUrl, i18n } = context;
  const {
    DEPLOY_HOOK_URL: hook,
    SITE_URL: siteUrl,
    PUBLISH_QUIET_SECONDS: quietSeconds,
    BUILDS_PER_MONTH: perMonth,
  } = settings;
  if (!hook || !siteUrl)
    return {
      state: 'failed',
      reason: i18n.t(
        'For whoever runs the server: the function publish-site needs DEPLOY_HOOK_URL and SITE_URL.',
      ),
    };

  const served = await servedVersion(siteUrl, timeout, context);
  const request = {
    served,
    isUrgent,
    quietSeconds,
    perMonth,
    functionUrl: `${apiUrl}/functions/v1/publish-site`,
  };
  const claim = claimSchema.parse(
    (await service.rpc('claim_build', { request }).throwOnError()).data,
  );
  if (claim.isLive) return { state: 'live' };

  const refused = claim.isDue ? await callHook(hook, context) : undefined;
  if (refused)
    await service.rpc('record_build_refusal', { request: { reason: refused } }).throwOnError();
  const reason = refused ?? claim.failure ?? undefined;
  if (reason) return { state: 'failed', reason };
  if (claim.waitsUntil)
    return {
      state: 'publishing',
      wait: { until: claim.waitsUntil, used: claim.used, allowed: perMonth },
    };
  return {
    state: 'publishing',
    startedAt: claim.startedAt ?? undefined,
    reason: served
      ? undefined
      : i18n.t('{address} cannot be read.', { address: siteUrl + versionPath }),
  };
}

export const publishSite: Handler = withStatus(
  ['DEPLOY_HOOK_URL', 'SITE_URL'],
  forSchedule(
    z.object({ now: z.boolean().default(false) }),
    // Every open app asks how things stand, but an early build spends the month's allowance.
    async ({ now }, context, role) =>
      Response.json(await publish(now && writersOf.website.includes(role), context)),
    roles,
  ),
);
