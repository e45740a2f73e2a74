import { outdoorSwings, patioFurniture } from '../../drawings/products/outdoor.ts';
import type { Product } from './product.ts';

export const outdoorProducts: Product[] = [
  {
    slug: 'outdoor-swings-bahrain',
    category: 'Outdoor Swings',
    name: 'Garden Swings',
    summary:
      'Teak and iroko garden swings with pergola frames and stainless steel fittings, made for the Gulf climate in Bahrain.',
    drawings: outdoorSwings,
    alternativeCaption: 'A hardwood frame with a lattice frieze in place of the pergola.',
    detail: 'mortiseAndTenon',
    introduction:
      'A swing is furniture that moves, outdoors, with people on it, so we size the timber generously and bolt right through it. Seats are 1,200 mm wide for two or up to 1,800 mm for three, and hang from their own frame or from a concrete beam that we have inspected.',
    points: {
      Timber: 'teak or iroko, whose natural oils resist rot and salt air.',
      Frame:
        'posts of 120 mm or more, braced at the head and standing in steel shoes clear of irrigation water.',
      Hangers: 'grade 316 stainless steel with sealed bearings, on chain or polyester rope.',
      Shade: 'open rafters, lattice or a canvas roof that comes off for washing.',
    },
    closing:
      'Send a photograph of the spot and tell us whether it is paving, lawn or a roof terrace. The seat needs a clear metre in front and behind. Allow 3-4 weeks, including fixing it down.',
    kinds: ['Pergola swings', 'A-frame swings', 'Porch swings', 'Hanging daybeds'],
    materials: ['Teak and iroko', 'Stainless steel fittings', 'Outdoor cushion fabrics'],
    tags: ['garden swing', 'teak swing', 'pergola', 'porch swing'],
  },
  {
    slug: 'patio-furniture',
    category: 'Patio Furniture',
    name: 'Patio and Garden Furniture',
    summary:
      'Teak patio tables, armchairs, benches and loungers with pegged joints and stainless fixings, built in Bahrain for sun and salt air.',
    drawings: patioFurniture,
    alternativeCaption: 'A 1,600 mm teak bench, wide enough for three.',
    detail: 'mortiseAndTenon',
    introduction:
      'Summer sun makes metal too hot to touch and plastic brittle. Teak stays comfortable and, left alone, simply turns silver. We make tables, armchairs, benches and loungers from heartwood, with slatted tops and seats so that dew and washing water run straight off.',
    points: {
      Joints: 'mortises and tenons, glued with waterproof adhesive and pegged.',
      Fixings:
        'grade 316 stainless steel or brass, which leave no black stains near the sea or a pool.',
      Cushions: 'quick-draining foam in solution-dyed covers that unzip for washing.',
      Finish:
        'bare, or a pigmented sealer renewed once or twice a year. We avoid varnish, which peels in this sun. Nylon feet keep the end grain off wet tiles.',
    },
    closing:
      'Send the size of the terrace or balcony, the number of seats and whether the table needs a hole for a parasol. A set is normally ready in 3-4 weeks, so order in September for the cool season.',
    kinds: ['Dining sets', 'Armchairs and sofas', 'Benches', 'Sun loungers'],
    materials: ['Teak and iroko heartwood', 'Solution-dyed fabrics', 'Bare or sealed'],
    tags: ['patio furniture', 'teak furniture', 'garden bench', 'sun loungers'],
  },
];
