// All that the doctor asks of anything but the backend: the site, its certificate, and DNS.
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { z } from 'zod';

const patience = 15_000;

export interface Certificate {
  expiresAt: Date;
  /** Why a browser would refuse it, if one would. */
  refusal: string | undefined;
}

export interface Outside {
  fetch: typeof fetch;
  certificateOf: (site: URL) => Promise<Certificate>;
  /** These two give an empty list for a name with no such record, and throw if DNS is silent. */
  mailServers: (domain: string) => Promise<string[]>;
  texts: (name: string) => Promise<string[]>;
}

async function certificateOf({ hostname: host, port }: URL): Promise<Certificate> {
  // A certificate that has expired must still be read. Nothing is sent over this connection.
  const socket = connect({
    host,
    port: Number(port || 443),
    rejectUnauthorized: false,
    ...(!isIP(host) && { servername: host }),
  });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(patience) });
    return {
      expiresAt: new Date(socket.getPeerCertificate().valid_to),
      refusal: socket.authorized ? undefined : String(socket.authorizationError),
    };
  } finally {
    socket.destroy();
  }
}

const noRecord = z.object({ code: z.enum(['ENODATA', 'ENOTFOUND']) });

function noneIfAbsent(error: unknown): never[] {
  if (noRecord.safeParse(error).success) return [];
  throw error;
}

export function network(dns = new Resolver({ timeout: 3000, tries: 2 })): Outside {
  return {
    fetch,
    certificateOf,
    mailServers: async (domain) =>
      (await dns.resolveMx(domain).catch(noneIfAbsent)).map(({ exchange }) => exchange),
    texts: async (name) =>
      (await dns.resolveTxt(name).catch(noneIfAbsent)).map((chunks) => chunks.join('')),
  };
}

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  /** Where a redirect leads. */
  location: URL | undefined;
}

/** Never follows a redirect, which might lead to another site. Undefined if nothing answers. */
export async function ask(
  outside: Outside | undefined,
  url: string,
  method: 'GET' | 'HEAD' = 'GET',
): Promise<Answer | undefined> {
  try {
    const signal = AbortSignal.timeout(patience);
    const response = await (outside?.fetch ?? fetch)(url, { method, redirect: 'manual', signal });
    const { status, headers } = response;
    const to = status >= 300 && status < 400 ? headers.get('location') : null;
    const location = to === null ? undefined : new URL(to, url);
    return { status, headers, text: await response.text(), location };
  } catch {
    return undefined;
  }
}

export async function askJson<Value>(
  outside: Outside | undefined,
  url: string,
  schema: z.core.$ZodType<Value>,
): Promise<Value | undefined> {
  const body = new Response((await ask(outside, url))?.text);
  return z.safeParse(schema, await body.json().catch(() => undefined)).data;
}
