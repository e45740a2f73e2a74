const startOfScan = 0xda;
/** Exif and XMP, Photoshop's records, and comments. */
const metadataMarkers = new Set([0xe1, 0xed, 0xfe]);

/** Whether a JPEG has none of the metadata segments that can hold a location or a name. */
export function isBareJpeg(bytes: ArrayBuffer): boolean {
  const view = new DataView(bytes);
  for (let offset = 2; offset + 4 <= view.byteLength; offset += 2 + view.getUint16(offset + 2)) {
    const marker = view.getUint8(offset + 1);
    if (view.getUint8(offset) !== 0xff || metadataMarkers.has(marker)) return false;
    if (marker === startOfScan) return true;
  }
  return false;
}
