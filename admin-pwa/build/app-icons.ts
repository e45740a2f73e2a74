import { join } from 'node:path';
import sharp from 'sharp';
import type { Plugin } from 'vite';

const drawing = join(import.meta.dirname, '../public/icon.svg');

export function iconFile(size: number): string {
  return `icon-${size}.png`;
}

/** Draws the installed app's icons from the one SVG. */
export function appIcons(sizes: number[]): Plugin {
  return {
    name: 'app-icons',
    apply: 'build',
    async generateBundle() {
      for (const size of sizes) {
        const source = await sharp(drawing).resize(size).png({ palette: true }).toBuffer();
        this.emitFile({ type: 'asset', fileName: iconFile(size), source });
      }
    },
  };
}
