import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Language } from '@joinery/shared/i18n/i18n';
import { partsOf } from '@joinery/shared/routes/address';
import { inLanguage, languageAt } from '@joinery/shared/routes/in-language';
import { paths } from '@joinery/shared/routes/paths';
import { addressOf, listFiles, pageFile, pdfsPath } from '../publish/files.ts';
import { readRedirectList } from '../publish/old-addresses.ts';
import { fileBodies } from './file-bodies.ts';
import { pathResolver } from './resolve-path.ts';
import { parseHeaders, parseRedirects } from './rule-files.ts';
import { sendPdf } from './send-pdf.ts';

export interface SiteServer {
  listener: RequestListener;
  /** Switches to another published folder, all at once. */
  serve: (folder: string) => void;
}

interface Release {
  folder: string;
  files: ReadonlySet<string>;
  resolve: ReturnType<typeof pathResolver>;
  headersFor: ReturnType<typeof parseHeaders>;
  bodyOf: ReturnType<typeof fileBodies>;
  /** Kept in memory, since it is needed when the disk fails. */
  errorPages: Record<Language, Buffer | string>;
}

const plainText = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };

function answerUnpublished(response: ServerResponse): void {
  response.writeHead(503, { ...plainText, 'retry-after': '2', refresh: '2' });
  response.end('The site is being published for the first time.');
}

function openRelease(folder: string): Release {
  const files = new Set(listFiles(folder));
  function errorPage(language: Language): Buffer | undefined {
    const file = pageFile(inLanguage(paths.error, language));
    return files.has(file) ? readFileSync(join(folder, file)) : undefined;
  }
  const en = errorPage('en') ?? 'Error Loading Page';
  const rules = parseRedirects(readFileSync(join(folder, '_redirects'), 'utf8'));
  return {
    folder,
    files,
    resolve: pathResolver(files, rules, readRedirectList(folder)),
    headersFor: parseHeaders(readFileSync(join(folder, '_headers'), 'utf8')),
    bodyOf: fileBodies(folder),
    errorPages: { en, ar: errorPage('ar') ?? en },
  };
}

async function respond(
  release: Release,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const address = request.url ?? '/';
  const { path } = partsOf(address);
  const resolution = release.resolve(address);
  // Browsers must revalidate redirects too, since a product can be renamed back.
  const revalidate = { 'cache-control': 'public, max-age=0, must-revalidate' };
  if ('location' in resolution) {
    response.writeHead(resolution.status, { ...revalidate, location: resolution.location });
    response.end();
    return;
  }

  const { status, file } = resolution;
  // Until a publish has succeeded there is only the admin, and not even a not-found page.
  if (!release.files.has(file)) return answerUnpublished(response);
  if (file.startsWith(pdfsPath))
    return sendPdf(join(release.folder, file), release.headersFor(path), request, response);
  const body = await release.bodyOf(file, request.headers['accept-encoding'] ?? '');
  const headers = {
    ...revalidate,
    ...body.headers,
    // The not-found page is a page, whatever kind of file was asked for.
    ...release.headersFor(status === 404 ? addressOf(file) : path),
    ...(status === 404 && revalidate),
  };
  const isUnchanged = status === 200 && request.headers['if-none-match'] === body.headers['etag'];
  response.writeHead(isUnchanged ? 304 : status, headers).end(isUnchanged ? undefined : body.bytes);
}

/** Serves a published folder as Cloudflare Pages would. */
export function createSiteServer(log: (line: string) => void): SiteServer {
  let release: Release | undefined;

  return {
    serve(folder) {
      release = openRelease(folder);
    },
    listener(request, response) {
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.writeHead(405, { ...plainText, allow: 'GET, HEAD' }).end('Method not allowed');
      } else if (release) {
        const errorPage = release.errorPages[languageAt(request.url ?? '/')];
        respond(release, request, response).catch((error: unknown) => {
          log(`A request failed: ${String(error)}`);
          response.writeHead(500, { ...plainText, 'content-type': 'text/html' }).end(errorPage);
        });
      } else answerUnpublished(response);
    },
  };
}
