// Fails if code that runs in a browser uses an API that one in `.browserslistrc` lacks.
import { join, matchesGlob, relative } from 'node:path';
import { newerInSource, waiver } from './browsers/newer-in-source.ts';
import { projectRoot } from './bundles.ts';

const projects = ['admin-pwa', 'admin-pwa/service-worker', 'site'];
const inBrowser = '{admin-pwa/{src,service-worker},shared/src,site/{client,views}}/**';

const findings = newerInSource(
  projects.map((folder) => join(projectRoot, folder, 'tsconfig.json')),
  (file) => matchesGlob(relative(projectRoot, file), inBrowser),
);
if (findings.length > 0) {
  console.error(findings.join('\n'));
  console.error(
    `Use an older API, or add a fallback in site/browsers/. If the code already does without it, say how on the line before, after "${waiver}".`,
  );
  process.exitCode = 1;
}
