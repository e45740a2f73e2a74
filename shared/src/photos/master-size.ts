export interface Size {
  width: number;
  height: number;
}

export const megapixelLimit = 100;
export const longSide = 1920;
const shortSide = 1080;

export function scaled({ width, height }: Size, factor: number): Size {
  const scale = Math.min(1, factor);
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

/** The size at which a photo is stored: within 1920 × 1080 or 1080 × 1920, and never enlarged. */
export function masterSize(size: Size): Size {
  const long = Math.max(size.width, size.height);
  const short = Math.min(size.width, size.height);
  return scaled(size, Math.min(longSide / long, shortSide / short));
}
