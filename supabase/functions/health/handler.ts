// Tells a monitor which parts are failing, and staff since when. The schedule calls it too.
import { roles } from '@joinery/shared/content/roles';
import type { Health } from '@joinery/shared/sync/health';
import { z } from 'zod';
import type { Handler } from '../runtime/context.ts';
import { forAdministrators } from '../runtime/for-administrators.ts';
import { forSchedule } from '../runtime/for-schedule.ts';
import { withStatus } from '../runtime/with-status.ts';
import { check, currentFaults } from './check.ts';

const forMonitor: Handler = async ({ method }, context) => {
  const failing = (await currentFaults(context)).map(({ part }) => part);
  const health: Health = { ok: failing.length === 0, failing };
  return new Response(method === 'HEAD' ? null : JSON.stringify(health), {
    status: health.ok ? 200 : 503,
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store' },
  });
};

const forStaff = forAdministrators(
  z.object({}),
  async (_body, context, role) => {
    const faults = await currentFaults(context);
    return Response.json(
      role === 'owner' ? faults : faults.map((fault) => ({ ...fault, toldName: null })),
    );
  },
  roles,
);

const scheduled = withStatus(
  ['SITE_URL'],
  forSchedule(z.object({}), async (_body, context) => {
    const { faults, sending } = await check(context, true);
    await sending;
    return Response.json({ faults: faults.length });
  }),
);

export const serveHealth: Handler = (request, context) => {
  if (['GET', 'HEAD'].includes(request.method)) return forMonitor(request, context);
  return (new URL(request.url).pathname.endsWith('/faults') ? forStaff : scheduled)(
    request,
    context,
  );
};
