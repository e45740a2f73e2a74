import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Language } from '@joinery/shared/i18n/i18n';
import { partsOf } from '@joinery/shared/routes/address';
import { inLanguage, languageAt } from '@joinery/shared/routes/in-language';
import { paths, redirectListPath } from '@joinery/shared/routes/paths';
import { addressOf, listFiles, pageFile, pdfsPath } from '../publish/files.ts';
import { readRedirectList } from '../publish/redirect-list.ts';
import type { Changes } from '../publish/site-folder.ts';
import { fileBodies, type FileBodies } from './file-bodies.ts';
import { pathResolver } from './resolve-path.ts';
import { parseHeaders, parseRedirects } from './rule-files.ts';
import { sendPdf } from './send-pdf.ts';

export interface SiteServer {
  listener: RequestListener;
  /** Switches to another published folder, all at once. Given its changes, it does not list it. */
  serve: (folder: string, changes?: Changes) => void;
}

interface Release {
  folder: string;
  files: Set<string>;
  resolve: ReturnType<typeof pathResolver>;
  headersFor: ReturnType<typeof parseHeaders>;
  bodies: FileBodies;
  /** Kept in memory, since it is needed when the disk fails. */
  errorPages: Record<Language, Buffer | string>;
}

const plainText = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };

function answerUnpublished(response: ServerResponse): void {
  response.writeHead(503, { ...plainText, 'retry-after': '2', refresh: '2' });
  response.end('The site is being published for the first time.');
}

function errorPagesIn(folder: string): Release['errorPages'] {
  function errorPage(language: Language): Buffer | undefined {
    const file = join(folder, pageFile(inLanguage(paths.error, language)));
    return existsSync(file) ? readFileSync(file) : undefined;
  }
  const en = errorPage('en') ?? 'Error Loading Page';
  return { en, ar: errorPage('ar') ?? en };
}

/** What every release reads anew, since it is small. */
function basicsOf(folder: string): Pick<Release, 'folder' | 'headersFor' | 'errorPages'> {
  const headersFor = parseHeaders(readFileSync(join(folder, '_headers'), 'utf8'));
  return { folder, headersFor, errorPages: errorPagesIn(folder) };
}

function resolverOf(folder: string, files: Set<string>): Release['resolve'] {
  const rules = parseRedirects(readFileSync(join(folder, '_redirects'), 'utf8'));
  return pathResolver(files, rules, readRedirectList(folder));
}

function openRelease(folder: string): Release {
  const files = new Set(listFiles(folder));
  return { ...basicsOf(folder), files, resolve: resolverOf(folder, files), bodies: fileBodies() };
}

/** Takes over the earlier release's list and bodies, but only once nothing more can fail. */
function nextRelease(earlier: Release, folder: string, { written, removed }: Changes): Release {
  const { files, bodies } = earlier;
  const hasSameAddresses =
    removed.length === 0 &&
    written.every((file) => files.has(file) && file !== '/_redirects' && file !== redirectListPath);
  const resolve = hasSameAddresses ? earlier.resolve : resolverOf(folder, files);
  const release = { ...basicsOf(folder), files, resolve, bodies };
  for (const file of removed) files.delete(file);
  for (const file of written) files.add(file);
  for (const file of [...removed, ...written]) bodies.forget(file);
  return release;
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
  const body = await release.bodies.of(
    release.folder,
    file,
    request.headers['accept-encoding'] ?? '',
  );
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
    serve(folder, changes) {
      release = release && changes ? nextRelease(release, folder, changes) : openRelease(folder);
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
