import { roles } from '@joinery/shared/content/roles';
import { z } from 'zod';
import type { Handler } from './context.ts';
import { forAdministrators } from './for-administrators.ts';
import type { FunctionSettings } from './settings.ts';

/** Adds `/status`, which tells an administrator whether the function has the settings it needs. */
export function withStatus(needed: (keyof FunctionSettings)[], handler: Handler): Handler {
  const status = forAdministrators(
    z.object({}),
    (_body, { settings }) => {
      const unset = needed.filter((name) => settings[name] === undefined);
      return Promise.resolve(Response.json({ isSetUp: unset.length === 0, unset }));
    },
    roles,
  );
  return (request, context) =>
    (new URL(request.url).pathname.endsWith('/status') ? status : handler)(request, context);
}
