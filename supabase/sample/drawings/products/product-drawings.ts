import type { Drawing } from '../kit/sheet.ts';

export interface ProductDrawings {
  main: Drawing;
  alternative: Drawing;
}
