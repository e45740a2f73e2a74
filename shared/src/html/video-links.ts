// The site frames nothing from other sites but its map, so an embedded video becomes a link to it.

/** A frame as a tag, or as the text that pasting its code leaves. The lengths keep a search quick. */
const frame =
  /<iframe\b[^<>]{0,2000}>(?:[^<]{0,500}<\/iframe>)?|&lt;iframe\b(?:(?!&lt;|<\/p>)[^]){0,2000}?(?:&lt;\/iframe(?:&gt;|>)|&gt;(?!\s*&lt;\/iframe))/gi;
const youTube = /\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/([\w-]+)(\?[^\s"'<>]*)?/i;
const vimeo = /\/\/player\.vimeo\.com\/video\/(\d+)(\?[^\s"'<>]*)?/i;

function option(query: string, name: string): string | undefined {
  return new RegExp(`[?&;]${name}=([\\w-]+)`).exec(query)?.[1];
}

/** The address of the video's own page, escaped for markup. */
function videoPage(code: string): string | undefined {
  const [, id, query = ''] = youTube.exec(code) ?? [];
  if (id === 'videoseries')
    return `https://www.youtube.com/playlist?list=${option(query, 'list') ?? ''}`;
  const start = option(query, 'start');
  if (id) return `https://www.youtube.com/watch?v=${id}${start ? `&amp;t=${start}` : ''}`;

  const [, number, options = ''] = vimeo.exec(code) ?? [];
  // An unlisted video opens only with its key.
  const key = option(options, 'h');
  return number && `https://vimeo.com/${number}${key ? `/${key}` : ''}`;
}

/** Replaces each YouTube or Vimeo frame with a link, on a line of its own if it touches another. */
export function withVideoLinks(markup: string): string {
  return markup.replace(frame, (code: string, start: number) => {
    const page = videoPage(code);
    if (!page) return code;
    const before = markup.slice(Math.max(0, start - 16), start);
    const gap = /\/iframe(>|&gt;) *$/i.test(before) ? '<br>' : /[^\s>]$/.test(before) ? ' ' : '';
    const after = /[\p{L}\p{N}]/u.test(markup.charAt(start + code.length)) ? ' ' : '';
    return `${gap}<a href="${page}">${page}</a>${after}`;
  });
}
