const day = 24 * 60 * 60;

interface PhotoKind {
  /** The admin lowers quality toward this size. */
  targetKilobytes: number;
  /** Where the admin's quality starts, from 0 to 1. */
  uploadQuality: number;
  cacheSeconds: number;
}

export const photoKinds = {
  hero: { targetKilobytes: 300, uploadQuality: 0.8, cacheSeconds: 30 * day },
  productDetail: { targetKilobytes: 250, uploadQuality: 0.8, cacheSeconds: 365 * day },
  product: { targetKilobytes: 200, uploadQuality: 0.8, cacheSeconds: 365 * day },
  blog: { targetKilobytes: 200, uploadQuality: 0.8, cacheSeconds: 180 * day },
  thumbnail: { targetKilobytes: 60, uploadQuality: 0.8, cacheSeconds: 365 * day },
  icon: { targetKilobytes: 30, uploadQuality: 0.9, cacheSeconds: 365 * day },
} satisfies Record<string, PhotoKind>;

export type PhotoKindName = keyof typeof photoKinds;

export type Bucket =
  | 'about-team'
  | 'blogs'
  | 'home-blog-cards'
  | 'home-products'
  | 'home-services'
  | 'maintenance-services'
  | 'pages'
  | 'product-categories'
  | 'product-gallery';
