/** Normalises a name, so that "Category Name", "categoryName" and "category_name" are equal. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
