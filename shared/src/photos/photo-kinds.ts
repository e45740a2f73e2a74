import { pdfBucket } from './pdf-address.ts';

const day = 24 * 60 * 60;

export interface PhotoKind {
  /** The admin lowers quality toward this size. */
  targetKilobytes: number;
  /** Where the admin's quality starts, from 0 to 1. */
  uploadQuality: number;
  /** Relative quality of the sizes made at publishing, from 0 to 100. */
  siteQuality: number;
  cacheSeconds: number;
}

const photoKinds = {
  hero: { targetKilobytes: 300, uploadQuality: 0.8, siteQuality: 75, cacheSeconds: 30 * day },
  productDetail: {
    targetKilobytes: 250,
    uploadQuality: 0.8,
    siteQuality: 85,
    cacheSeconds: 365 * day,
  },
  product: { targetKilobytes: 200, uploadQuality: 0.8, siteQuality: 80, cacheSeconds: 365 * day },
  blog: { targetKilobytes: 200, uploadQuality: 0.8, siteQuality: 75, cacheSeconds: 180 * day },
  thumbnail: { targetKilobytes: 60, uploadQuality: 0.8, siteQuality: 70, cacheSeconds: 365 * day },
  icon: { targetKilobytes: 30, uploadQuality: 0.9, siteQuality: 90, cacheSeconds: 365 * day },
} satisfies Record<string, PhotoKind>;

type PhotoKindName = keyof typeof photoKinds;

/** Each bucket, and the kind of picture it holds. */
const bucketKinds = {
  'about-team': 'thumbnail',
  blogs: 'blog',
  'home-blog-cards': 'blog',
  'home-products': 'product',
  'home-services': 'product',
  logos: 'icon',
  'maintenance-services': 'product',
  pages: 'hero',
  'product-categories': 'product',
  'product-gallery': 'productDetail',
  projects: 'hero',
} satisfies Record<string, PhotoKindName>;

const privateBucket = 'enquiries';

/** Where the admin uploads to: a public bucket of pictures or of PDFs, or the private one. */
export type Bucket = keyof typeof bucketKinds | typeof pdfBucket | typeof privateBucket;

export const pictureBuckets = Object.keys(bucketKinds);

export const publicBuckets = [...pictureBuckets, pdfBucket];

export function isBucket(name: unknown): name is Bucket {
  return typeof name === 'string' && [...publicBuckets, privateBucket].includes(name);
}

export function kindIn(bucket: string): PhotoKind {
  const known: Record<string, PhotoKindName> = bucketKinds;
  return photoKinds[known[bucket] ?? 'product'];
}
