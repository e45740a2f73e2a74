// The HEIC decoder returns a file's numbers as they are, whatever colour space they are in. An iPhone
// uses Display P3, whose numbers look dull if they are taken for sRGB.

type Triple = [number, number, number];
/** The red, green and blue of a colour space, each in XYZ under D50, as an ICC profile gives them. */
export type Primaries = [Triple, Triple, Triple];

/** By their number in ITU-T H.273, which an `nclx` box gives: BT.2020 and Display P3. */
// prettier-ignore
const numbered: Record<number, Primaries> = {
  9: [[0.6735, 0.279, -0.0019], [0.1657, 0.6753, 0.03], [0.125, 0.0456, 0.7968]],
  12: [[0.5151, 0.2412, -0.0011], [0.292, 0.6922, 0.0419], [0.1571, 0.0666, 0.7841]],
};
// prettier-ignore
const xyzToSrgb: Primaries = [
  [3.1339, -1.6169, -0.4906], [-0.9788, 1.9161, 0.0335], [0.0719, -0.229, 1.4052],
];

/** The boxes that describe a picture come before its pixels, and take a few kilobytes. */
const headerBytes = 2 ** 18;

function profilePrimaries(view: DataView, letters: string, start: number): Primaries | undefined {
  const tags = letters.slice(start + 132, start + 132 + 12 * view.getUint32(start + 128));
  const [red, green, blue] = ['rXYZ', 'gXYZ', 'bXYZ'].map((name): Triple | undefined => {
    if (!tags.includes(name)) return undefined;
    const place = start + view.getUint32(start + 132 + tags.indexOf(name) + 4) + 8;
    const fixedPoint = (offset: number): number => view.getInt32(place + offset) / 2 ** 16;
    return [fixedPoint(0), fixedPoint(4), fixedPoint(8)];
  });
  return red && green && blue && [red, green, blue];
}

/**
 * Undefined if the file does not say. An ICC profile wins over `nclx`. The grey profile of an
 * iPhone's depth or gain map has no primaries, and so is passed over.
 */
export function primariesOf(file: ArrayBuffer): Primaries | undefined {
  const view = new DataView(file);
  const letters = new TextDecoder('latin1').decode(file.slice(0, headerBytes));
  const after = (box: RegExp): number[] => [...letters.matchAll(box)].map(({ index }) => index + 8);
  try {
    return [
      ...after(/colr(prof|rICC)/g).map((start) => profilePrimaries(view, letters, start)),
      ...after(/colrnclx/g).map((start) => numbered[view.getUint16(start)]),
    ].find(Boolean);
  } catch {
    // The profile is cut short. The picture is still worth having.
    return undefined;
  }
}

const toLinear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const fromLinear = (light: number): number =>
  light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;

/** Converts RGBA pixels in place. It assumes sRGB's tone curve, which Display P3 shares. */
export function convertToSrgb(pixels: Uint8ClampedArray, primaries: Primaries): void {
  const linear = Float32Array.from({ length: 256 }, (_, value) => toLinear(value / 255));
  const weights = xyzToSrgb.map(([x, y, z]) =>
    primaries.map((primary) => x * primary[0] + y * primary[1] + z * primary[2]),
  );
  const lightAt = (place: number): number => linear[pixels[place] ?? 0] ?? 0;
  for (let place = 0; place < pixels.length; place += 4) {
    const red = lightAt(place);
    const green = lightAt(place + 1);
    const blue = lightAt(place + 2);
    let channel = place;
    for (const row of weights) {
      const light = (row[0] ?? 0) * red + (row[1] ?? 0) * green + (row[2] ?? 0) * blue;
      pixels[channel++] = 255 * fromLinear(light);
    }
  }
}
