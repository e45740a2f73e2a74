// An Arabic input is named after its English one: `title_ar`, `hero_ar.headline`, `photos.2.caption_ar`.

export function isArabicName(name: string): boolean {
  return /_ar(\.|$)/.test(name);
}

/** The Arabic input's name, for an English one whose first part is a translated value. */
export function arabicName(name: string): string {
  return name.replace(/^[^.]+/, '$&_ar');
}

/** The form's value that an input is a part of. */
export function valueName(name: string): string {
  return name.replace(/\..*/, '');
}
