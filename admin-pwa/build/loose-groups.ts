import type { Plugin } from 'vite';

const attached = /^((Button|ActionIcon)\.Group|import \{ (Button|ActionIcon)Group).*$/gm;

/**
 * Mantine attaches its groups to the buttons, as `Button.Group`, so they would load with the first
 * screen. This detaches them. A screen that needs one imports it by its own name, `ButtonGroup`.
 */
export function looseGroups(): Plugin {
  return {
    name: 'loose-groups',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: /\b(Button|ActionIcon)\.Group/ },
      handler(code, id) {
        if (!id.includes('/@mantine/core/')) this.error('Import ButtonGroup or ActionIconGroup.');
        return { code: code.replace(attached, ''), map: null };
      },
    },
  };
}
