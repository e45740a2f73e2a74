import type { PageInSite } from '@joinery/shared/site/pages/site';
import { errorMessage } from '@joinery/shared/text/error-message';
import { renderPage } from 'vike/server';

export async function renderHtml(model: PageInSite): Promise<string> {
  const { path } = model.page;
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: path, model });
  if (errorWhileRendering || httpResponse.statusCode !== 200) {
    throw new Error(`${path} could not be rendered: ${errorMessage(errorWhileRendering)}`);
  }
  return httpResponse.body;
}
