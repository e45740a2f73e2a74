import { bookShelves, showcases, televisionCabinets } from '../../drawings/products/living-room.ts';
import type { Product } from './product.ts';

export const livingRoomProducts: Product[] = [
  {
    slug: 'tv-cabinets-bahrain',
    category: 'TV Cabinets',
    name: 'TV Cabinets and Media Walls',
    homePosition: 8,
    summary:
      'Low TV cabinets and full media walls with hidden cable runs and ventilated shelves, made to fit your screen in Bahrain.',
    drawings: televisionCabinets,
    alternativeCaption: 'A full media wall, with the cables hidden behind oak slats.',
    detail: 'housing',
    introduction:
      'We start from the screen and the sofa. The middle of the picture should be near your seated eye level, about 1,050 mm from the floor, and the cabinet looks settled when it is at least 300 mm wider than the television. The rest is about hiding boxes and wires.',
    points: {
      Cables: 'a channel behind a removable back, with brush outlets on every shelf.',
      Heat: 'slots above and below receivers and consoles, so that they can run with the doors shut.',
      Doors:
        'cane or speaker cloth lets sound and remote controls through; slatted and flush fronts are also made.',
      Fixing: 'on legs, on a plinth, or hung from a steel rail bolted to the blockwork.',
    },
    closing:
      'Tell us the model of the television, list the equipment that goes with it and photograph the wall with its sockets. A low cabinet takes 2-3 weeks and a whole wall about four.',
    kinds: ['Low cabinets', 'Floating units', 'Media walls', 'Corner units'],
    materials: ['Teak, oak and walnut', 'Cane and speaker cloth', 'Matt lacquer'],
    tags: ['TV cabinet', 'media wall', 'floating TV unit', 'cable management'],
  },
  {
    slug: 'showcases',
    category: 'Showcases',
    name: 'Glazed Showcases',
    summary:
      'Glazed display cabinets with lighting, locks and dust seals, for homes, offices and shops. Made to measure in Bahrain.',
    drawings: showcases,
    alternativeCaption: 'A three-door showcase in blue paint, over drawers for table linen.',
    detail: 'frameAndPanel',
    introduction:
      'A showcase should keep the dust out and let the eye in. We use slim hardwood frames, toughened glass and a pale interior, so that china, silver, coffee pots or models stand clear of their background. Most are 350 to 450 mm deep, with closed cupboards below.',
    points: {
      Doors:
        'mortised and tenoned frames that close on a brush seal, which matters when the shamal blows.',
      Shelves:
        'timber with a groove for standing plates, or 8 mm glass so that light reaches the bottom.',
      Lighting: 'LED strips behind the front frame, cool enough for paper and textiles.',
      Security: 'flush locks on one key, and a bracket that ties the cabinet to the wall.',
    },
    closing:
      'Photograph what you mean to display, and give us the height of the tallest piece and the weight of the heaviest. Allow 3-4 weeks, since toughened glass is ordered to size and cannot be cut afterwards.',
    kinds: ['China cabinets', 'Wall-hung cases', 'Shop counters', 'Collectors’ cabinets'],
    materials: ['Mahogany, oak and walnut', 'Toughened glass', 'Painted finishes'],
    tags: ['display cabinet', 'glass showcase', 'china cabinet', 'shop display'],
  },
  {
    slug: 'book-shelves',
    category: 'Book Shelves',
    name: 'Fitted and Freestanding Book Shelves',
    homePosition: 7,
    summary:
      'Book shelves and library walls with short spans and housed joints that stay straight under load. Built and fitted in Bahrain.',
    drawings: bookShelves,
    alternativeCaption: 'Walnut bays that step down to follow a staircase.',
    detail: 'housing',
    introduction:
      'A metre of books weighs 20 to 30 kg, and a thin shelf gives way to that slowly but for good. We keep spans under 800 mm and make shelves 25 to 30 mm thick, in solid timber or in veneered plywood with a deep hardwood lip.',
    points: {
      Sizes: '220 mm deep for novels, 320 mm for art books and box files.',
      Joints:
        'fixed shelves are housed into the uprights; adjustable ones rest on brass pins in sleeved holes.',
      Backs:
        'sealed on both faces and held off the wall, because paper draws damp from warm blockwork.',
      Base: 'drawers or cupboards, which lift the lowest books clear of the mop. Every tall unit is anchored to the wall.',
    },
    closing:
      'Send the size of the wall and roughly how many metres of books you have, then add a fifth for those still to come. One bookcase takes about two weeks, and a library wall four.',
    kinds: ['Library walls', 'Alcove shelves', 'Under-stair bookcases', 'Floating shelves'],
    materials: ['Solid oak and walnut', 'Veneered plywood', 'Oil, lacquer or paint'],
    tags: ['book shelves', 'home library', 'fitted bookcase', 'alcove shelving'],
  },
];
