import type { Server } from 'node:http';
import { join } from 'node:path';
import { createDevMiddleware } from 'vike/server';
import type { ViteDevServer } from 'vite';

/** Vike with hot reload, sharing a server that is already listening. */
export async function startSiteDevServer(server: Server): Promise<ViteDevServer> {
  const root = join(import.meta.dirname, '..');
  const { viteServer } = await createDevMiddleware({
    root,
    viteConfig: { server: { ws: { server } } },
  });
  return viteServer;
}
