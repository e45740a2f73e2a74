// Which addresses exist is decided by the content, in `siteOf`.
export const route = '/*';
