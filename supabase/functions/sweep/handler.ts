// Called by the schedule when a sweep is due, and by Trash after deleting something for good.
import { writersOf } from '@joinery/shared/content/roles';
import { z } from 'zod';
import { sweep } from '../../tools/sweep.ts';
import type { Handler } from '../runtime/context.ts';
import { forSchedule } from '../runtime/for-schedule.ts';
import { withStatus } from '../runtime/with-status.ts';

export const sweepProject: Handler = withStatus(
  [],
  forSchedule(
    z.object({}),
    async (_body, { service }) => {
      const { entries, files } = await sweep(service, false);
      return Response.json({ versions: entries, files: files.length });
    },
    writersOf.website,
  ),
);
