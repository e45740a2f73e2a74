// Loaded only when the chosen files are too large.
import { attachmentLimits } from '@joinery/shared/sales/enquiries/limits';

/** A photo of over `bytes` is redrawn with at most `pixels`. Each step is tried until all fit. */
const steps = [
  { bytes: attachmentLimits.bytes / attachmentLimits.count, pixels: 5e6 },
  { bytes: 1e6, pixels: 3e6 },
  { bytes: 2e5, pixels: 1e6 },
];

/** Rejects if the browser cannot read the file as a picture. */
async function redrawn(file: File, pixels: number): Promise<File> {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(pixels / (photo.width * photo.height)));
  const [width, height] = [Math.ceil(photo.width * scale), Math.ceil(photo.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) return file;
  // A JPEG would show a drawing's transparent ground as black.
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, width, height);
  context.drawImage(photo, 0, 0, width, height);
  photo.close();
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  return jpeg.size < file.size ? new File([jpeg], file.name, { type: jpeg.type }) : file;
}

/** One at a time, to spare a phone's memory. What cannot be made smaller is returned as it is. */
export async function shrinkPhotos(files: File[]): Promise<File[]> {
  let smaller: File[] = [];
  for (const { bytes, pixels } of steps) {
    smaller = [];
    for (const file of files)
      smaller.push(file.size > bytes ? await redrawn(file, pixels).catch(() => file) : file);
    if (smaller.reduce((sum, { size }) => sum + size, 0) <= attachmentLimits.bytes) break;
  }
  return smaller;
}
