// Implements the calls of Auth's admin API that `npm run admin` and the `staff` function make:
// `listUsers`, `createUser`, and `updateUserById` with a password. Lite lacks them.
import { newPasswordProblem } from '@joinery/shared/staff/new-password';
import { z } from 'zod';
import { createAccount, replacePassword } from './accounts.ts';
import type { Project } from './project.ts';

export const adminUsersPath = '/auth/v1/admin/users';

const passwordSchema = z.object({
  password: z.string().refine((password) => !newPasswordProblem(password)),
});
const newAccountSchema = passwordSchema.extend({ email: z.email().max(254) });

function fault(status: number, error_code: string, msg: string): Response {
  return Response.json({ code: status, error_code, msg }, { status });
}

async function createUser({ query }: Project, body: unknown): Promise<Response> {
  const account = newAccountSchema.safeParse(body).data;
  if (!account) return fault(400, 'validation_failed', 'Send an email and a password');
  const email = account.email.toLowerCase();
  if ((await query('select from auth.users where email = $1', [email])).length > 0)
    return fault(422, 'email_exists', 'A user with this email address has already been registered');
  return Response.json({ id: await createAccount(query, account), email });
}

async function updateUser({ query }: Project, id: string, body: unknown): Promise<Response> {
  const values = passwordSchema.safeParse(body).data;
  if (!values) return fault(400, 'validation_failed', 'Send a password');
  const user = await replacePassword(query, id, values.password);
  return user ? Response.json(user) : fault(404, 'user_not_found', 'User not found');
}

export async function answerAdminUsers(project: Project, request: Request): Promise<Response> {
  if (request.headers.get('apikey') !== project.secrets.secretKey)
    return fault(403, 'not_admin', 'User not allowed');
  const { pathname, searchParams } = new URL(request.url);
  const id = pathname.slice(adminUsersPath.length + 1);
  const body: unknown = await request.json().catch(() => undefined);
  if (id && request.method === 'PUT') return updateUser(project, id, body);
  if (!id && request.method === 'POST') return createUser(project, body);
  if (id || request.method !== 'GET')
    return fault(405, 'validation_failed', 'The embedded backend does not have this call');

  // Every account is returned on the first page, so later pages are empty.
  const isFirstPage = Number(searchParams.get('page')) <= 1;
  return Response.json({
    users: isFirstPage ? await project.query('select id, email from auth.users') : [],
  });
}
