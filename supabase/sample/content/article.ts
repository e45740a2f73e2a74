/** The three parts that every product and service description has. */
export interface Article {
  introduction: string;
  /** Each key leads its line in bold. */
  points: Record<string, string>;
  closing: string;
}

export function articleHtml(
  article: Article,
  pointsHeading: string,
  closingHeading: string,
): string {
  const items = Object.entries(article.points).map(
    ([lead, text]) => `<li><strong>${lead}:</strong> ${text}</li>`,
  );
  return [
    `<p>${article.introduction}</p>`,
    `<h2>${pointsHeading}</h2>`,
    `<ul>${items.join('')}</ul>`,
    `<h2>${closingHeading}</h2>`,
    `<p>${article.closing}</p>`,
  ].join('\n');
}
