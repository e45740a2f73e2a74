/** A picture for a column: an SVG document, which the loader turns into an uploaded photo. */
export interface SamplePicture {
  /** Lower case with hyphens. Rows that give the same name share one file. */
  name: string;
  svg: () => string;
}

/** A row as the table API takes it, with pictures in place of their addresses. */
export interface SampleRow {
  values: Record<string, unknown>;
  pictures?: Record<string, SamplePicture>;
}
