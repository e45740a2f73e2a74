// Makes the icon of a browser's tab, and of a phone's home screen, from any picture.
import type { Focus } from '@joinery/shared/photos/focus';
import { iconSides } from '@joinery/shared/photos/picture';
import sharp from 'sharp';

const clear = { r: 0, g: 0, b: 0, alpha: 0 };
const [paper, umber] = ['#f7f2e9', '#2b211a'];
/** A phone rounds the icon's corners, so a drawing keeps this far from its edges. */
const touchMargin = 18;

/** The square round a focal point. With none, the whole picture without its clear margins. */
async function subjectOf(picture: Buffer, focus: Focus | undefined): Promise<Buffer> {
  const image = sharp(picture);
  const { width, height, hasAlpha } = await image.metadata();
  const side = Math.min(width, height);
  if (focus) {
    const left = Math.round(((width - side) * focus.x) / 100);
    const top = Math.round(((height - side) * focus.y) / 100);
    image.extract({ left, top, width: side, height: side });
  } else if (hasAlpha && side >= 3) image.trim({ background: clear });
  return image.png().toBuffer();
}

/** Whether what is drawn is so pale that it would be lost on paper. */
async function isPale(picture: Buffer): Promise<boolean> {
  const meanOn = async (background: string): Promise<number> => {
    const flat = await sharp(picture).flatten({ background }).greyscale().png().toBuffer();
    return (await sharp(flat).stats()).channels[0]?.mean ?? 0;
  };
  const [lighterThanBlack, darkerThanWhite] = [await meanOn('#000'), 255 - (await meanOn('#fff'))];
  return lighterThanBlack > 4 * darkerThanWhite;
}

function squared(picture: Buffer, side: number, margin = 0): Promise<Buffer> {
  const inner = side - 2 * margin;
  return sharp(picture)
    .resize(inner, inner, { fit: 'contain', background: clear })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: clear })
    .png()
    .toBuffer();
}

export async function makeTabIcon(picture: Buffer, focus: Focus | undefined): Promise<Buffer> {
  return squared(await subjectOf(picture, focus), iconSides.tab);
}

/** It is opaque, because iOS fills whatever is clear with black. */
export async function makeTouchIcon(picture: Buffer, focus: Focus | undefined): Promise<Buffer> {
  const subject = await subjectOf(picture, focus);
  const { isOpaque } = await sharp(picture).stats();
  const square = await squared(subject, iconSides.touch, isOpaque ? 0 : touchMargin);
  const background = !isOpaque && (await isPale(square)) ? umber : paper;
  return sharp(square).flatten({ background }).png().toBuffer();
}
