import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { handlers } from '../functions/handlers.ts';

/** Imports a file as text, as Vite does. That is how the Arabic catalogue gets into a bundle. */
const rawText: Plugin = {
  name: 'raw-text',
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ''), 'utf8'), moduleType: 'text' }),
  },
};

/** Writes each function as one file, `<name>.js`: a deploy cannot follow workspace imports. */
export async function bundleFunctions(folder: string): Promise<void> {
  for (const name of handlers.keys()) {
    await build({
      input: join(import.meta.dirname, '../functions', name, 'index.ts'),
      platform: 'browser',
      plugins: [rawText],
      output: { file: join(folder, `${name}.js`), codeSplitting: false, minify: true },
    });
  }
}
