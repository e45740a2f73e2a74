import { MantineProvider } from '@mantine/core';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin } from 'vite';
import { theme, themeVariables } from '../src/app/theme.ts';

const stylesheet = '\0theme.css';

/**
 * Mantine's provider writes the theme's CSS as the app starts. The theme never changes, so this has
 * the provider write it now, into the stylesheet, and leaves out the two components that do so.
 */
export function themeCss(): Plugin {
  return {
    name: 'theme-css',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^\0theme\.css$/ }, handler: () => stylesheet },
    load: {
      filter: { id: /^\0theme\.css$|\/@mantine\/core\/.*\/Mantine(CssVariables|Classes)\.mjs$/ },
      handler(id) {
        const component = /(\w+)\.mjs$/.exec(id)?.[1];
        if (component)
          return `import ${JSON.stringify(stylesheet)}; export const ${component} = () => null;`;
        const provider = createElement(MantineProvider, {
          theme,
          cssVariablesResolver: themeVariables,
        });
        return renderToStaticMarkup(provider).replace(/<\/?style[^>]*>/g, '');
      },
    },
  };
}
