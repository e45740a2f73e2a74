// `_headers` and `_redirects`, in Cloudflare Pages' format. Our own server obeys the same files.
import { versionPath } from '@joinery/shared/content/site-version';
import { mapOrigins } from '@joinery/shared/html/map';
import {
  adminFilesPath,
  adminPath,
  loginPath,
  serviceWorkerPath,
} from '@joinery/shared/routes/admin-paths';
import { inLanguage } from '@joinery/shared/routes/in-language';
import { isFolderRule } from '@joinery/shared/routes/old-address';
import { feedPath } from '@joinery/shared/routes/paths';
import { hostRuleLimits } from '@joinery/shared/site/host-rule-count';
import type { Redirect } from '@joinery/shared/site/redirects';
import { pdfsPath, standInFor } from './files.ts';
import { picturesPath } from './picture-sizes.ts';
import { statusOf } from './redirect-list.ts';

/** One policy for the site and the admin, since they share an origin. */
function contentSecurityPolicy(apiOrigin: string): string {
  return [
    "default-src 'self'",
    // The admin's photo encoders are WebAssembly, and its HEIC decoder starts its own worker.
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' data: blob: ${apiOrigin}`,
    `connect-src 'self' ${apiOrigin}`,
    `form-action 'self' ${apiOrigin}`,
    `frame-src ${mapOrigins.join(' ')}`,
    "frame-ancestors 'self'",
    "object-src 'none'",
    "base-uri 'none'",
  ].join('; ');
}

/** The pages' policy forbids the plug-in with which a browser shows a PDF. */
const pdfPolicy = "script-src 'none'; form-action 'none'; frame-ancestors 'self'; base-uri 'none'";

/** A name that starts with "! " drops what earlier rules gave that header. */
type Rule = [pattern: string, headers: Record<string, string>];

/** A host joins the values of overlapping rules, so no two of these set the same header. */
export function headersFile(apiUrl: string, isStaging: boolean, isBilingual = false): string {
  const forGood = { 'Cache-Control': 'public, max-age=31536000, immutable' };
  const unlisted = isStaging ? ['/*'] : [adminPath, `${adminPath}/*`, `${adminFilesPath}*`];
  const feeds = isBilingual ? [feedPath, inLanguage(feedPath, 'ar')] : [feedPath];
  const rules: Rule[] = [
    [
      '/*',
      {
        'Content-Security-Policy': contentSecurityPolicy(new URL(apiUrl).origin),
        'X-Content-Type-Options': 'nosniff',
        'Referrer-Policy': 'strict-origin-when-cross-origin',
      },
    ],
    ...unlisted.map((pattern): Rule => [pattern, { 'X-Robots-Tag': 'noindex' }]),
    ['/assets/*', forGood],
    [`${pdfsPath}*`, { '! Content-Security-Policy': '', 'Content-Security-Policy': pdfPolicy }],
    ...feeds.map((path): Rule => [path, { 'Content-Type': 'application/atom+xml; charset=utf-8' }]),
    [`${picturesPath}*`, forGood],
    [`${adminFilesPath}assets/*`, forGood],
    [serviceWorkerPath, { 'Service-Worker-Allowed': adminPath }],
    // This keeps the admin out of Safari's back/forward cache, where it would hold its locks.
    [adminPath, { 'Cache-Control': 'no-store' }],
    [`${adminPath}/*`, { 'Cache-Control': 'no-store' }],
    [versionPath, { 'Cache-Control': 'no-store' }],
  ];
  return [...Map.groupBy(rules, ([pattern]) => pattern)]
    .flatMap(([pattern, group]) => [
      pattern,
      ...group.flatMap(([, headers]) =>
        Object.entries(headers).map((pair) => `  ${pair.filter(Boolean).join(': ')}`),
      ),
    ])
    .join('\n')
    .concat('\n');
}

/**
 * Folder rules must come last: after a rule with `*`, the host counts every rule as one of those.
 * Exact rules stop at the host's limit, so that it is sure to read as far as the admin's rule.
 */
export function redirectsFile(redirects: Redirect[], pagePaths: string[] = []): string {
  const standIns = pagePaths.filter(standInFor).map((path) => `${path} ${standInFor(path)} 200`);
  const exact = [{ from: '/login', to: loginPath }, ...redirects]
    .filter(({ from }) => !isFolderRule(from))
    .slice(0, hostRuleLimits.exact - standIns.length);
  const rules = [...exact, ...redirects.filter(({ from }) => isFolderRule(from))].map(
    (rule) => `${rule.from} ${rule.to} ${statusOf(rule)}`,
  );
  return [...standIns, ...rules, `${adminPath}/* ${adminPath} 200`, ''].join('\n');
}
