import { withArabicLinks } from '@joinery/shared/html/edition-links';
import { servedPath, type PageInSite } from '@joinery/shared/site/pages/site';
import { errorMessage } from '@joinery/shared/text/error-message';
import { renderPage } from 'vike/server';

export async function renderHtml(model: PageInSite): Promise<string> {
  const path = servedPath(model);
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: path, model });
  if (errorWhileRendering || httpResponse.statusCode !== 200) {
    throw new Error(`${path} could not be rendered: ${errorMessage(errorWhileRendering)}`);
  }
  return model.chrome.language === 'ar' ? withArabicLinks(httpResponse.body) : httpResponse.body;
}
