import { hash } from 'node:crypto';
import { unescape as decoded } from 'node:querystring';
import { pdfBucket } from '@joinery/shared/photos/pdf-address';
import { pdfFactsOf, withPdfFacts } from '@joinery/shared/photos/pdf-facts';
import { pdfFault, pdfType } from '@joinery/shared/photos/pdf-check';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { SupabaseClient } from '@supabase/supabase-js';
import { fetchFile, type Origin } from './fetch-picture.ts';

export type PdfCopy = { url: string } | { problem: string };

/** The name that visitors will save it under. In a file's own name, "#" and "%" are just letters. */
function nameOf(address: string): string {
  const path = /^(https?:)?\//.test(address) ? decoded(address.replace(/[?#].*/, '')) : address;
  return pdfFactsOf(address).name ?? path.replace(/.*[/\\]/, '');
}

/** Copies a PDF into Storage, unchanged. It is named by its content, so equal files are stored once. */
export async function copyPdf(
  service: SupabaseClient,
  address: string,
  origin: Origin,
  isDryRun: boolean,
): Promise<PdfCopy> {
  const bytes = await fetchFile(address, origin).catch(errorMessage);
  if (typeof bytes === 'string') return { problem: bytes };
  const problem = pdfFault(bytes);
  if (problem !== undefined) return { problem };

  const key = `imported/${hash('sha256', bytes).slice(0, 32)}.pdf`;
  const files = service.storage.from(pdfBucket);
  const error = isDryRun ? null : (await files.upload(key, bytes, { contentType: pdfType })).error;
  if (error && error.statusCode !== '409')
    throw new Error(`Storage refused a PDF: ${error.message}`);
  return {
    url: withPdfFacts(files.getPublicUrl(key).data.publicUrl, nameOf(address), bytes.length),
  };
}
