// Implements the two calls of Auth's admin API that `npm run admin` makes. Lite lacks them.
import { z } from 'zod';
import { createAccount } from './accounts.ts';
import type { Project } from './project.ts';

export const adminUsersPath = '/auth/v1/admin/users';

const newAccountSchema = z.object({
  email: z.email().max(254),
  password: z.string().min(10).max(72),
});

export async function answerAdminUsers(
  { query, secrets }: Project,
  request: Request,
): Promise<Response> {
  if (request.headers.get('apikey') !== secrets.secretKey) {
    return Response.json({ code: 'not_admin', msg: 'User not allowed' }, { status: 403 });
  }
  if (request.method === 'GET') {
    // Every account is returned on the first page, so later pages are empty.
    const isFirstPage = Number(new URL(request.url).searchParams.get('page')) <= 1;
    return Response.json({
      users: isFirstPage ? await query('select id, email from auth.users') : [],
    });
  }
  const account = newAccountSchema.safeParse(await request.json().catch(() => undefined));
  if (request.method !== 'POST' || !account.success) {
    return Response.json(
      { code: 'validation_failed', msg: 'Send an email and a password' },
      { status: 400 },
    );
  }
  return Response.json({ id: await createAccount(query, account.data), email: account.data.email });
}
