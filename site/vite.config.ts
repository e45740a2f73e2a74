import react from '@vitejs/plugin-react';
import vike from 'vike/plugin';
import { defineConfig } from 'vite';
import { inject, target } from './browsers/oldest.ts';

export default defineConfig({
  plugins: [react(), vike()],
  build: { modulePreload: { polyfill: false } },
  environments: { client: { build: { target, rolldownOptions: { transform: { inject } } } } },
});
