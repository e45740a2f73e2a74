export interface Material {
  face: string;
  /** The colour of the grain. Absent for paint. */
  grain?: string;
}

export const oak: Material = { face: '#d3a367', grain: '#8f5f2b' };
export const ash: Material = { face: '#e8cfa2', grain: '#ab8350' };
export const teak: Material = { face: '#b8733a', grain: '#683612' };
export const walnut: Material = { face: '#82563a', grain: '#3a2113' };
export const mahogany: Material = { face: '#96492f', grain: '#4d1d10' };
export const pine: Material = { face: '#e9c283', grain: '#b2732f' };
export const greenPaint: Material = { face: '#62786a' };
export const bluePaint: Material = { face: '#4a6272' };
export const creamPaint: Material = { face: '#efe7d6' };

export const colours = {
  ink: '#241c15',
  linen: '#f5efe2',
  stone: '#ddd5c4',
  brass: '#dcb257',
  copper: '#c77b4a',
  steel: '#b7bec0',
  charcoal: '#34383a',
  glass: '#c9dcdb',
  rust: '#b0552c',
  ochre: '#d39b3c',
  leaf: '#5d7a52',
  sage: '#96a888',
  slate: '#4f6877',
  water: '#7fb0c4',
  lamplight: '#ffe6a8',
};

export interface Ground {
  wall: string;
  /** For dimensions and the floor line. */
  pencil: string;
}

const darkPencil = '#3a3027';
const chalk = '#e9dfcb';

export const grounds = {
  sand: { wall: '#e2d2b2', pencil: darkPencil },
  sage: { wall: '#c5cdb8', pencil: darkPencil },
  clay: { wall: '#d8b79b', pencil: darkPencil },
  mist: { wall: '#bfcbcf', pencil: darkPencil },
  stone: { wall: '#d8d2c6', pencil: darkPencil },
  forest: { wall: '#33453c', pencil: chalk },
  night: { wall: '#2f3e4a', pencil: chalk },
  umber: { wall: '#40342c', pencil: chalk },
} satisfies Record<string, Ground>;

// Timber shaded with plain black turns grey.
const shadowChannels = [44, 18, 4];

/** Lightens a colour by a positive fraction, or darkens it by a negative one. */
export function lighten(colour: string, amount: number): string {
  return colour.replace(/[\da-f]{2}/g, (pair, offset: number) => {
    const target = amount > 0 ? 255 : (shadowChannels[(offset - 1) / 2] ?? 0);
    const channel = Number.parseInt(pair, 16);
    const mixed = Math.round(channel + (target - channel) * Math.abs(amount));
    return mixed.toString(16).padStart(2, '0');
  });
}

export function toned(material: Material, amount: number): Material {
  return { ...material, face: lighten(material.face, amount) };
}
