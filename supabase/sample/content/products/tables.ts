import {
  diningTables,
  officeFurniture,
  studyTables,
  teapoys,
} from '../../drawings/products/tables.ts';
import type { Product } from './product.ts';

export const tableProducts: Product[] = [
  {
    slug: 'dining-table-with-chairs',
    category: 'Dining Tables and Chairs',
    name: 'Dining Tables with Chairs',
    homePosition: 3,
    summary:
      'Solid oak, walnut and teak dining tables for four to sixteen, with chairs to match. Made to the size of your room in Bahrain.',
    drawings: diningTables,
    alternativeCaption: 'A walnut trestle base, which leaves the corners free for knees.',
    detail: 'mortiseAndTenon',
    introduction:
      'Allow 600 mm of table edge for each person and 900 mm between the table and the wall. That makes a table for six about 1,800 mm long, and one for ten about 3,000 mm. We lay out the boards for the top before gluing, and you are welcome to come and see them.',
    points: {
      Top: 'solid oak, walnut or teak, 30 to 50 mm thick, held by wooden buttons so that it can move with the seasons.',
      Base: 'four tapered legs, trestles or a pedestal, mortised and tenoned throughout.',
      Chairs: 'a 460 mm seat in timber, cane or upholstery, with corner blocks under it.',
      Finish:
        'hardwax oil, which you can patch yourself, or lacquer, which stands up better to spills.',
    },
    closing:
      'Tell us the size of the room and how many sit down on an ordinary day and on a feast day. A table takes about three weeks, or four with its chairs.',
    kinds: ['Rectangular tables', 'Round tables', 'Extending tables', 'Chairs and benches'],
    materials: [
      'Solid oak, walnut and teak',
      'Fabric, leather or cane seats',
      'Hardwax oil or lacquer',
    ],
    tags: ['dining table', 'dining chairs', 'solid wood table', 'extending table'],
  },
  {
    slug: 'teapoy',
    category: 'Teapoys',
    name: 'Teapoys and Coffee Tables',
    summary:
      'Teapoys, coffee tables and nesting side tables in teak or walnut for the majlis and the living room. Made in Bahrain.',
    drawings: teapoys,
    alternativeCaption: 'In walnut, with two drawers and splayed legs.',
    detail: 'halving',
    introduction:
      'The teapoy is the table that gets carried to the guest, so it has to be light, steady and untroubled by a hot pot. We make single centre tables and matching sets for a majlis, at 450 mm high for sofas or about 300 mm for floor seating.',
    points: {
      Sizes:
        '900 by 550 mm suits most sofas; side tables start at 400 mm square and can nest in threes.',
      Timber: 'solid teak or walnut, with the rails tenoned into the legs.',
      Ornament: 'a lattice apron, a line of brass inlay, or nothing but the grain.',
      Top: 'a heat-resistant lacquer, or an inset of stone or glass, so that iced glasses leave no rings.',
    },
    closing:
      'Send the height of your seating, the number of tables and a photograph of any furniture they should match. One teapoy takes about two weeks, and a set for a majlis three.',
    kinds: ['Centre tables', 'Nesting tables', 'Majlis sets', 'Tray tables'],
    materials: ['Solid teak and walnut', 'Brass inlay', 'Stone or glass insets'],
    tags: ['teapoy', 'coffee table', 'majlis table', 'side table'],
  },
  {
    slug: 'study-tables-bahrain',
    category: 'Study Tables',
    name: 'Study Tables and Home Desks',
    summary:
      'Study tables for children, students and home offices, with drawers, shelves and cable outlets. Made to measure in Bahrain.',
    drawings: studyTables,
    alternativeCaption: 'In ash, with a bookcase that stands on the top.',
    detail: 'dovetail',
    introduction:
      'A study table needs room for an open book beside a laptop, which means a top of at least 1,200 by 600 mm. We make them at 750 mm high for adults. For a child we can fit legs that lengthen in steps, so that one desk lasts through school.',
    points: {
      Top: 'oak or ash with rounded corners, or laminate where pens and glue will be used hard.',
      Drawers: 'three dovetailed boxes on the left or the right, the lowest deep enough for files.',
      Shelves: 'on the wall or standing on the desk, clear of a 27-inch screen.',
      Cables: 'an outlet in the top and a tray beneath it for chargers.',
    },
    closing:
      'Tell us who will use it, how tall they are and which hand they write with, and send a photograph that shows the window. Most study tables are delivered within 2-3 weeks.',
    kinds: ['Children’s desks', 'Desks with bookcases', 'Corner desks', 'Desks for two'],
    materials: ['Oak and ash', 'Laminate tops', 'Water-based lacquer'],
    tags: ['study table', 'home office desk', 'children’s desk', 'writing table'],
  },
  {
    slug: 'office-furniture',
    category: 'Office Furniture',
    name: 'Office Desks and Storage',
    summary:
      'Desks, meeting tables, reception counters and filing walls in matched veneer, made and installed for offices in Bahrain.',
    drawings: officeFurniture,
    alternativeCaption: 'A storage wall in mahogany, with twelve drawers below open shelves.',
    detail: 'dovetail',
    introduction:
      'We furnish a single office or a whole floor, drawing each piece onto your plan so that desks land over the floor boxes and doors clear the cabinets. Veneer for one room is taken from one log, and we record the finish so that later additions match.',
    points: {
      Desks:
        'from 1,400 by 700 mm workstations to 2,400 mm desks with a return and a modesty panel.',
      'Meeting tables': 'made in sections that fit the lift, with power and data under flush lids.',
      Storage: 'lockable drawers sized for A4 or foolscap files, on runners rated for 45 kg.',
      Surfaces:
        'balanced with veneer on both faces, so that they stay flat when the cooling is off at the weekend.',
    },
    closing:
      'Send a floor plan, the number of staff and the building’s rules for deliveries. One office takes 3-4 weeks. Larger orders come in stages, and we can install outside working hours.',
    kinds: ['Executive desks', 'Workstations', 'Meeting tables', 'Filing walls'],
    materials: [
      'Walnut, oak and mahogany veneer',
      'High-pressure laminate',
      'Leather writing panels',
    ],
    tags: ['office desks', 'meeting table', 'reception counter', 'office storage'],
  },
];
