import type { Plugin } from 'vite';

/**
 * Mantine's dialogs take one small hook from Floating UI, whose single module would bring all that
 * the editor's popovers use onto the first screen. A second copy of the module holds only that hook.
 */
export function leanScrollArea(): Plugin {
  return {
    name: 'lean-scroll-area',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^@floating-ui\/react$/ },
      async handler(source, importer) {
        if (!importer?.includes('/ScrollArea/')) return null;
        const resolved = await this.resolve(source, importer);
        return resolved && { ...resolved, id: `${resolved.id}?scroll-area` };
      },
    },
  };
}
