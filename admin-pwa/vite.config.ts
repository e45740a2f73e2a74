import { adminFilesPath, adminPath } from '@joinery/shared/routes/admin-paths';
import { inject, target } from '@joinery/site/browsers/oldest';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appIcons, iconFile } from './build/app-icons.ts';
import { looseGroups } from './build/loose-groups.ts';
import { ownZodMini } from './build/own-zod-mini.ts';
import { themeCss } from './build/theme-css.ts';
import { tooOldNotice } from './build/too-old-notice.ts';

const manifestIconSizes = [192, 512];
const appleIconSize = 180;
const withFallbacks = { transform: { inject } };

/**
 * What the first screen loads, in few chunks: what sets the language, the app from its login screen
 * as far as Today, and the check for sample content. Left alone it would be dozens of small ones,
 * which compress worse and are fetched one after another.
 */
const firstScreen = [
  { name: 'language', test: /\/index\.html$/ },
  {
    name: 'start',
    test: /\/(app\/start|backend\/accounts|browser-engine|today|login-screen)\.tsx?$/,
  },
  { name: 'sample', test: /\/sample\/removal\.ts$/ },
];

/**
 * Every list and form needs the whole editor, which would otherwise be ninety chunks, each with its
 * own request. The icons are apart from it, so that a small part can show one without the editor.
 */
const later = [
  { name: 'icons', test: /\/@tabler\/icons-react\/.*\/icons\/Icon/ },
  { name: 'today-lists', test: /\/today\/(coming|follow-ups|answered)\.tsx$/ },
  { name: 'editor', test: /\/editor\/(collection-screen|single-form)\.tsx$/ },
];

/** The first script and the service worker each list every chunk, so names would cost kilobytes. */
const output = {
  chunkFileNames: 'assets/[hash].js',
  assetFileNames: ({ names }: { names: string[] }): string =>
    names[0]?.endsWith('.css') ? 'assets/[hash].css' : 'assets/[name]-[hash][extname]',
  hashCharacters: 'base36' as const,
  codeSplitting: { groups: [...firstScreen, ...later] },
};

export default defineConfig({
  base: adminFilesPath,
  // By default these are written down to ES5, or for an older React, which makes them larger.
  resolve: {
    alias: [
      { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.min.mjs' },
      { find: /^workbox-window$/, replacement: 'workbox-window/build/workbox-window.prod.mjs' },
      { find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: 'react' },
    ],
  },
  worker: { format: 'es', rolldownOptions: withFallbacks },
  optimizeDeps: { exclude: ['@jsquash/avif', '@jsquash/webp'] },
  // The HEIC decoder is one 3 MB chunk, loaded only for a HEIC photo.
  build: {
    chunkSizeWarningLimit: 3500,
    assetsInlineLimit: 0,
    target,
    // Preloading would list every screen's chunks in the first script, and they come from the cache.
    modulePreload: false,
    rolldownOptions: { ...withFallbacks, output },
  },
  plugins: [
    react(),
    ownZodMini(),
    looseGroups(),
    themeCss(),
    tooOldNotice(),
    appIcons([appleIconSize, ...manifestIconSizes]),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        target,
        globPatterns: ['**/*.{js,css,wasm,png,svg,woff2}'],
        // The threaded encoders need cross-origin isolation, which the site does not have.
        globIgnores: ['**/avif_enc_mt*'],
        maximumFileSizeToCacheInBytes: 5 * 2 ** 20,
      },
      manifest: {
        id: adminPath,
        name: 'Website Admin',
        short_name: 'Admin',
        description: 'Edit the website, with or without a connection',
        start_url: adminPath,
        scope: adminPath,
        display: 'standalone',
        background_color: '#2b211a',
        theme_color: '#2b211a',
        shortcuts: [{ name: 'Add photos', url: `${adminPath}/product-gallery` }],
        icons: manifestIconSizes.flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: iconFile(size),
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
    }),
  ],
});
