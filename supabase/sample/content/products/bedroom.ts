import {
  bedroomFurniture,
  dressingTables,
  walkInClosets,
  wardrobes,
} from '../../drawings/products/bedroom.ts';
import type { Product } from './product.ts';

export const bedroomProducts: Product[] = [
  {
    slug: 'wardrobes',
    category: 'Wardrobes',
    name: 'Fitted Wardrobes',
    homePosition: 2,
    summary:
      'Hinged and sliding wardrobes built to your wall in oak, walnut or a painted finish. Measured, made and fitted in Bahrain.',
    drawings: wardrobes,
    alternativeCaption:
      'Three sliding doors in walnut, for a room with no space for doors to swing.',
    detail: 'dovetail',
    introduction:
      'We build wardrobes from floor to ceiling and scribe them to the wall, so there is no ledge on top for dust. The inside is planned around what you own: thobes and abayas need about 1,600 mm of clear hanging, while shirts can go on two rails, one above the other.',
    points: {
      Carcass: '18 mm moisture-resistant plywood, edged on all four sides.',
      Doors:
        'framed oak or walnut, flush veneer or paint, up to 600 mm wide on hinges and 1,200 mm on runners.',
      Depth: '600 mm with hinged doors, 680 mm with sliding ones.',
      Ventilation:
        'a gap behind the back panel, so that an outside wall cannot pass damp to your clothes.',
    },
    closing:
      'Send the width and height of the wall and a photograph that shows the sockets and the air conditioner. Most wardrobes take 2-4 weeks from the approved drawing, and a day to fit.',
    kinds: ['Hinged wardrobes', 'Sliding wardrobes', 'Corner wardrobes', 'Overhead cupboards'],
    materials: ['Oak and walnut veneer', 'Sprayed paint', 'Mirror and reeded glass'],
    tags: ['fitted wardrobes', 'sliding doors', 'bedroom storage', 'made to measure'],
  },
  {
    slug: 'walk-in-closets-bahrain',
    category: 'Walk-in Closets',
    name: 'Walk-in Closets and Dressing Rooms',
    summary:
      'Walk-in closets planned around your clothes, with lit rails, shoe shelves and lined drawers. Designed and fitted in Bahrain.',
    drawings: walkInClosets,
    alternativeCaption: 'In walnut, with twelve small drawers and a glazed cupboard for bags.',
    detail: 'housing',
    introduction:
      'A spare room or a deep alcove can become a closet where everything is in view. A single run needs a space 1,500 mm wide; for rails on both sides, allow 2,100 mm so that a drawer can open with you standing in front of it.',
    points: {
      Bays: 'no wider than 1,100 mm, which keeps a loaded rail straight.',
      Drawers:
        'dovetailed boxes on full-extension runners, with lined trays for watches and cufflinks.',
      Light: 'warm LED strips let into the uprights, switched by a sensor.',
      Air: 'open fronts and slatted shoe shelves keep cooled air moving, which discourages mildew. Glass doors can keep dust off the things you seldom wear.',
    },
    closing:
      'Send a sketch of the room with its door and window marked, and a rough count of long garments, short garments and pairs of shoes. Allow about four weeks in the workshop and two or three days on site.',
    kinds: ['U-shaped closets', 'Galley closets', 'Island drawer units', 'Shoe walls'],
    materials: ['Ash, oak and walnut', 'Clear or bronze glass', 'Brass hanging rails'],
    tags: ['walk-in closet', 'dressing room', 'shoe storage', 'closet lighting'],
  },
  {
    slug: 'bedroom-furniture',
    category: 'Bedroom Furniture',
    name: 'Beds and Bedside Tables',
    homePosition: 6,
    summary:
      'Solid timber beds, headboards, bedside tables and chests, made as a matching set to suit your mattress. Built in Bahrain.',
    drawings: bedroomFurniture,
    alternativeCaption: 'The same frame in oak, with a slatted headboard.',
    detail: 'mortiseAndTenon',
    introduction:
      'We make the bed, the bedside tables and the chest from one parcel of timber, so that colour and grain agree across the room. Mattress sizes differ between makers, and we build the frame to the one you have rather than to a name such as king or queen.',
    points: {
      Frame:
        'solid walnut, oak or ash, with tenoned ends and bolted side rails that come apart for a move.',
      Base: 'beech slats on a centre beam, spaced to let the mattress air in humid months.',
      Headboard: 'woven cane, slats, a plain panel or upholstery in your fabric.',
      Storage: 'drawers below the rails, or a base that lifts on gas struts.',
    },
    closing:
      'Give us the length, width and thickness of the mattress, and tell us if the stairs or the lift are tight. A bed with two bedside tables is usually ready in 3-4 weeks, and we assemble it in the room.',
    kinds: ['Double and single beds', 'Storage beds', 'Bedside tables', 'Chests of drawers'],
    materials: ['Solid walnut, oak and ash', 'Woven cane', 'Hardwax oil or satin lacquer'],
    tags: ['wooden beds', 'headboards', 'bedside tables', 'bedroom sets'],
  },
  {
    slug: 'dressing-table',
    category: 'Dressing Tables',
    name: 'Dressing Tables with Mirrors',
    summary:
      'Dressing tables with round or folding mirrors, divided drawers and a matching stool, made to your size in Bahrain.',
    drawings: dressingTables,
    alternativeCaption: 'Painted green, with side mirrors that fold in to show your profile.',
    detail: 'dovetail',
    introduction:
      'A dressing table works when the small things have a place and the light falls on your face. Ours stand 760 mm high and from 900 to 1,500 mm wide, on legs or hung from the wall, with a stool that slides fully underneath.',
    points: {
      Drawers:
        'a shallow centre drawer with removable dividers, and side drawers deep enough for bottles to stand.',
      Top: 'sealed with two-pack lacquer, or covered in glass, because perfume and nail varnish remover lift an oil finish.',
      Mirror:
        'round, arched or in three hinged parts, with sealed edges to slow the black spotting that damp air causes.',
      Power: 'a socket inside one drawer for a hairdryer, if you want it.',
    },
    closing:
      'Send the width you can spare, a photograph of the wall and the height of your tallest bottle. The table, mirror and stool take 2-3 weeks together.',
    kinds: [
      'Freestanding tables',
      'Wall-hung vanities',
      'Three-part mirrors',
      'Upholstered stools',
    ],
    materials: ['Teak, walnut and oak', 'Painted tulipwood', 'Toughened glass tops'],
    tags: ['dressing table', 'vanity table', 'mirror', 'jewellery drawers'],
  },
];
