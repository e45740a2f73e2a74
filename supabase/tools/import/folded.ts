/** Normalises a name, so that "Category Name", "categoryName" and "category_name" are equal. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The same, but an address such as "https://old.example/product/oak/" gives only its last part. */
export function foldedEnd(name: string): string {
  const isAddress = /^(https?:\/)?\/\S*$/.test(name);
  return folded(isAddress ? name.replace(/\/*([?#].*)?$/, '').replace(/.*\//, '') : name);
}
