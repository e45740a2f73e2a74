import type { Plugin } from 'vite';

const marks = /\?(mini|later)$/;

/** Only later screens load these, and they use parts of `zod/mini` that the first screen does not. */
const later = /\/shared\/src\/(sales\/quotations\/(quotation|requests)|staff\/requests)\.ts$/;

/**
 * The first screen checks its data with `zod/mini`, and forms use the whole of zod. Both are built
 * on the same core modules, and a module cannot be split between chunks, so the first screen would
 * load all of the core that forms use. This gives `zod/mini` a copy that holds only what it uses.
 * Zod recognises schemas and shares its settings across copies.
 */
export function ownZodMini(): Plugin {
  return {
    name: 'own-zod-mini',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^zod\/mini$|^\..*\.js$/ },
      async handler(source, importer = '') {
        const own = later.test(importer) ? '?later' : '?mini';
        const mark = source === 'zod/mini' ? own : marks.exec(importer)?.[0];
        if (!mark) return null;
        const resolved = await this.resolve(source, importer.replace(marks, ''));
        return resolved && { ...resolved, id: resolved.id + mark };
      },
    },
  };
}
