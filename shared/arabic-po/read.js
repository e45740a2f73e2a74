// Node reads the catalogue itself. `imports` in package.json gives a bundler `bundled.js` instead.
import { readFileSync } from 'node:fs';

export default readFileSync(new URL('../src/i18n/ar.po', import.meta.url), 'utf8');
