import { join } from 'node:path';
import { build } from 'rolldown';
import { handlers } from '../functions/handlers.ts';

/** Writes each function as one file, `<name>.js`: a deploy cannot follow workspace imports. */
export async function bundleFunctions(folder: string): Promise<void> {
  for (const name of handlers.keys()) {
    await build({
      input: join(import.meta.dirname, '../functions', name, 'index.ts'),
      platform: 'browser',
      output: { file: join(folder, `${name}.js`), codeSplitting: false, minify: true },
    });
  }
}
