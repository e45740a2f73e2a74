// A session of Supabase Auth, stored in the same shape as supabase-js stores one.
import { storedJson } from '@joinery/shared/content/stored-json';
import * as z from 'zod/mini';
import { askAuth, AuthRefusal } from './auth-request.ts';
import { offline, replyOf } from './connection.ts';

const tokens = {
  access_token: z.string(),
  refresh_token: z.string(),
  user: z.object({ id: z.string(), email: z.optional(z.string()) }),
};
const grantSchema = z.object({ ...tokens, expires_in: z.number() });
const sessionSchema = z.object({ ...tokens, expires_at: z.number() });
export type Session = z.infer<typeof sessionSchema>;

const refreshMarginSeconds = 100;
/** A timeout, another refresh of this session under way, and a rate limit. */
const busyStatuses = new Set([408, 409, 429]);

export interface SessionPlace {
  read: () => Session | undefined;
  write: (session: Session | undefined) => void;
}

export function sessionIn(storage: Storage, key: string): SessionPlace {
  return {
    read: () => sessionSchema.safeParse(storedJson(storage.getItem(key))).data,
    write: (session) =>
      session ? storage.setItem(key, JSON.stringify(session)) : storage.removeItem(key),
  };
}

export const deviceSession = sessionIn(localStorage, 'admin-session');

/** The token's life is counted from now. Auth's own `expires_at` would need a clock that is right. */
export async function sessionFrom(reply: Response): Promise<Session> {
  const { expires_in, ...session } = grantSchema.safeParse(await replyOf(reply)).data ?? offline();
  return { ...session, expires_at: Math.round(Date.now() / 1000) + expires_in };
}

/** Undefined if Auth has ended the session. */
async function refresh(session: Session, request: typeof fetch): Promise<Session | undefined> {
  const body = { refresh_token: session.refresh_token };
  try {
    return await sessionFrom(await askAuth('token?grant_type=refresh_token', { body, request }));
  } catch (error) {
    if (!(error instanceof AuthRefusal)) throw error;
    if (busyStatuses.has(error.status)) return offline();
    if (error.code === '') throw error;
    return undefined;
  }
}

/** The stored session, refreshed if it is about to expire. A failure to reach Auth never ends it. */
export async function freshSession(
  place: SessionPlace,
  request: typeof fetch,
): Promise<Session | undefined> {
  const session = place.read();
  if (!session || session.expires_at - Date.now() / 1000 > refreshMarginSeconds) return session;
  const refreshed = await refresh(session, request);
  // Meanwhile another tab may have refreshed it, or someone may have logged out or in.
  if (place.read()?.refresh_token === session.refresh_token) place.write(refreshed);
  return place.read();
}
