interface Place<Item> {
  item: Item;
  /** The part of its row's width that a picture takes. */
  share: number;
  /** How many pictures its row has. */
  count: number;
}

/**
 * Divides pictures into rows whose width is about `rowRatio` times their height. The rows are made
 * equally full, where plain wrapping would leave the last picture alone beside a gap.
 */
export function placesInRows<Item>(
  items: Item[],
  ratioOf: (item: Item) => number,
  rowRatio: number,
): Place<Item>[] {
  const widthOf = (row: Item[]): number => row.reduce((sum, item) => sum + ratioOf(item), 0);
  const total = widthOf(items);
  const length = total / Math.max(1, Math.round(total / rowRatio));
  const rows = Map.groupBy(items, (item, index) =>
    Math.floor((widthOf(items.slice(0, index)) + ratioOf(item) / 2) / length),
  );
  return [...rows.values()].flatMap((row) =>
    row.map((item) => ({ item, share: ratioOf(item) / widthOf(row), count: row.length })),
  );
}
