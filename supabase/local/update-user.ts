// Hosted Auth ends an account's other sessions when its password changes. Lite leaves them.
import { z } from 'zod';
import type { Project } from './project.ts';

export const userPath = '/auth/v1/user';

const newPasswordSchema = z.object({ password: z.string() });

export async function updateUser(project: Project, request: Request): Promise<Response> {
  const copy = request.clone();
  const response = await project.fetch(request);
  if (!response.ok) return response;
  if (!newPasswordSchema.safeParse(await copy.json().catch(() => undefined)).success)
    return response;

  const logOutOthers = new URL('logout?scope=others', request.url);
  const { headers } = request;
  const ended = await project.fetch(new Request(logOutOthers, { method: 'POST', headers }));
  return ended.ok ? response : ended;
}
