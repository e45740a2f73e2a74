function lettersAt(bytes: Uint8Array, start: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + 4));
}

/** A GIF does not say how many frames it has, so this steps through its blocks. */
function hasSecondFrame(bytes: Uint8Array): boolean {
  const at = (place: number): number => bytes[place] ?? 0;
  const paletteSize = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const [frame, extension] = [0x2c, 0x21];
  let frames = 0;
  for (let place = 13 + paletteSize(at(10)); [frame, extension].includes(at(place)); place++) {
    if (at(place) === frame && ++frames > 1) return true;
    place += at(place) === frame ? 11 + paletteSize(at(place + 9)) : 2;
    while (at(place) > 0) place += at(place) + 1;
  }
  return false;
}

/** An animated PNG has an `acTL` chunk before its pixels. */
function hasAnimationChunk(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let place = 8; place + 12 <= bytes.length; place += 12 + view.getUint32(place)) {
    if (lettersAt(bytes, place + 4) === 'acTL') return view.getUint32(place + 8) > 1;
  }
  return false;
}

/** Whether a picture moves. Only its first frame is kept, so the owner must be told. */
export function isAnimated(bytes: Uint8Array, format: string): boolean {
  if (format === 'gif') return hasSecondFrame(bytes);
  if (format === 'png') return hasAnimationChunk(bytes);
  if (format === 'webp') return lettersAt(bytes, 12) === 'VP8X' && ((bytes[20] ?? 0) & 2) > 0;
  return format === 'avif' && lettersAt(bytes, 8) === 'avis';
}
