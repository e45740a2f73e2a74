import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { adminFilesPath, adminPath } from '@joinery/shared/routes/admin-paths';
import { servedPath, type PageInSite } from '@joinery/shared/site/pages/site';
import { errorMessage } from '@joinery/shared/text/error-message';
import { withSettings } from '@joinery/site/publish/admin-files';
import { pageFile } from '@joinery/site/publish/files';
import { renderHtml } from '@joinery/site/publish/render-html';
import { startSiteDevServer } from '@joinery/site/serve/dev-server';
import { createServer } from 'vite';
import { projectRoot } from './bundles.ts';
import { runStack } from './run-stack.ts';
import { hostSite } from './site-host.ts';

// Pictures and redirects are published as usual; pages are rendered on request, from the sources.
await runStack(hostSite, async (settings, { server, wrap }, _dataDir, owner) => {
  const adminRoot = join(projectRoot, 'admin-pwa');
  const admin = await createServer({
    root: adminRoot,
    appType: 'custom',
    server: { middlewareMode: true, ws: { server } },
  });
  owner.defer(() => admin.close());
  const site = await startSiteDevServer(server);
  owner.defer(() => site.close());
  let pages = new Map<string, PageInSite>();

  async function adminPage(): Promise<string> {
    const source = await readFile(join(adminRoot, 'index.html'), 'utf8');
    return withSettings(await admin.transformIndexHtml('/index.html', source), settings);
  }

  function render(path: string): Promise<string> | undefined {
    if (path === adminPath || path.startsWith(`${adminPath}/`)) return adminPage();
    const model = pages.get(path);
    return model && renderHtml(model);
  }

  function listener(published: RequestListener): RequestListener {
    return (request, response) => {
      const [path = '/'] = (request.url ?? '/').split('?');
      const html = render(path);
      if (html) {
        html.then(
          (page) => response.writeHead(200, { 'content-type': 'text/html' }).end(page),
          (error: unknown) => response.writeHead(500).end(errorMessage(error)),
        );
      } else if (path.startsWith(adminFilesPath)) admin.middlewares(request, response);
      else site.middlewares(request, response, () => published(request, response));
    };
  }

  wrap(listener);
  return {
    releases: 'published-dev',
    pageFiles(models) {
      pages = new Map(models.map((model) => [servedPath(model), model]));
      const notices = models.filter(({ page }) => page.kind === 'notice');
      return new Map(
        notices.map((model) => [pageFile(servedPath(model)), { render: () => renderHtml(model) }]),
      );
    },
  };
});
