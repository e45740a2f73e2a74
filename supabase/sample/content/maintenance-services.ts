import type { Drawing } from '../drawings/kit/sheet.ts';
import { showcases } from '../drawings/products/living-room.ts';
import {
  airConditioning,
  carpentryRepairs,
  electrical,
  painting,
  plumbing,
  waterproofing,
} from '../drawings/services/maintenance.ts';
import { finishingTools, toolTote } from '../drawings/workshop/bench.ts';
import type { Article } from './article.ts';
import { constructionDetails } from './construction-details.ts';
import type { GalleryEntry } from './illustrated-row.ts';

interface MaintenanceService extends Article {
  slug: string;
  category: string;
  name: string;
  summary: string;
  keywords: string;
  drawing: Drawing;
  gallery?: GalleryEntry[];
}

export const maintenanceServices: MaintenanceService[] = [
  {
    slug: 'carpentry-repairs',
    category: 'Carpentry Repairs',
    name: 'Door, Cabinet and Furniture Repairs',
    summary:
      'Sticking doors eased, rotten timber spliced, and cabinets and chairs repaired, on site or in our Bahrain workshop.',
    keywords: 'carpenter Bahrain, door repair, furniture repair, cabinet repair',
    drawing: carpentryRepairs,
    introduction:
      'Most damaged joinery can be mended for less work than it takes to replace. We cut back to sound wood, let in a piece of the same species and colour it to match.',
    points: {
      Doors: 'eased, rehung and resealed, with new locks, closers or hinges.',
      Kitchens: 'swollen sink bases rebuilt and worn runners replaced.',
      Furniture: 'loose joints taken apart, cleaned and glued again.',
    },
    closing:
      'Send one photograph of the whole piece and one of the damage. Tell us if you have seen fine powder or mud tubes, since insects must be treated first.',
    gallery: [
      { drawing: toolTote, caption: 'Most repairs are done on the spot, with hand tools.' },
      constructionDetails.mortiseAndTenon,
    ],
  },
  {
    slug: 'painting',
    category: 'Painting',
    name: 'Interior and Exterior Painting',
    summary:
      'Walls, ceilings and woodwork prepared, primed and painted in villas, flats and offices across Bahrain.',
    keywords: 'painter Bahrain, villa painting, wood polishing, exterior painting',
    drawing: painting,
    introduction:
      'Paint lasts as long as the surface under it. We scrape, fill and prime before two finishing coats, and find the cause of any blister or salt bloom before covering it.',
    points: {
      Indoors: 'washable emulsion, with a mould-resistant paint in kitchens and bathrooms.',
      Outdoors:
        'flexible masonry coatings that bridge hairline cracks, best applied from November to April.',
      Woodwork: 'doors and cabinets stripped, then stained, polished or sprayed.',
    },
    closing:
      'Tell us the number of rooms and whether they will be furnished. An empty two-bedroom flat usually takes three or four days.',
    gallery: [
      {
        drawing: finishingTools,
        caption: 'We try a stain on offcuts before it touches your woodwork.',
      },
      {
        drawing: showcases.alternative,
        caption: 'Cabinets can go to our spray room for a change of colour.',
      },
    ],
  },
  {
    slug: 'plumbing',
    category: 'Plumbing',
    name: 'Plumbing Repairs and Installation',
    summary:
      'Leaks traced, drains cleared, and taps, pumps, tanks and water heaters repaired or replaced across Bahrain.',
    keywords: 'plumber Bahrain, leak repair, water heater, water pump',
    drawing: plumbing,
    introduction:
      'A slow leak under a sink ruins the cabinet long before it shows on the floor. We trace the fault, repair it and test under pressure, and our joiners can make good whatever the water reached.',
    points: {
      Fittings: 'taps, mixers, traps and cisterns repaired or replaced.',
      Supply: 'roof tanks cleaned, and float valves and pressure pumps renewed.',
      Heaters: 'elements descaled and safety valves checked before winter.',
    },
    closing:
      'If water is running, close the stop valve and telephone us. Otherwise send a short video of the fault and a photograph of any maker’s label.',
  },
  {
    slug: 'electrical',
    category: 'Electrical',
    name: 'Electrical Repairs and Lighting',
    summary:
      'Tripping circuits traced, sockets and lights added, and distribution boards checked in homes and offices in Bahrain.',
    keywords: 'electrician Bahrain, lighting installation, sockets, distribution board',
    drawing: electrical,
    introduction:
      'Summer puts every circuit under its heaviest load, and a loose terminal shows itself as a tripping breaker or a warm socket. We test to find the fault rather than fit a larger breaker.',
    points: {
      Faults: 'tripping, flickering and dead circuits traced and repaired.',
      Additions: 'sockets, fans, outdoor lights and lighting inside cabinets.',
      Boards: 'terminals tightened, earth-leakage devices tested and circuits labelled.',
    },
    closing:
      'Switch off any circuit that smells hot and leave it off. Send a photograph of the board with its door open, and tell us what was running when the fault appeared.',
  },
  {
    slug: 'air-conditioning',
    category: 'Air Conditioning',
    name: 'Air Conditioning Servicing',
    summary:
      'Split, window and ducted air conditioners cleaned, checked and repaired in Bahrain, singly or on a regular schedule.',
    keywords: 'AC service Bahrain, split AC repair, coil cleaning, AC maintenance',
    drawing: airConditioning,
    introduction:
      'Dust on the coils makes a unit run longer and cool less, and a blocked drain sends its water down your wall. A service in March and another in October prevent most summer breakdowns.',
    points: {
      Cleaning: 'filters, both coils, the fan and the drain line.',
      Checks: 'running current, air temperature and pipe insulation.',
      Repairs: 'capacitors, motors and thermostats. We find a refrigerant leak before recharging.',
    },
    closing:
      'Tell us how many units there are, their type and how the outdoor parts are reached. Allow about an hour for each split unit.',
  },
  {
    slug: 'waterproofing',
    category: 'Waterproofing',
    name: 'Roof and Bathroom Waterproofing',
    summary:
      'Flat roofs, terraces and bathrooms sealed with sheet or liquid membranes and flood-tested, across Bahrain.',
    keywords: 'waterproofing Bahrain, roof leak, roof membrane, bathroom waterproofing',
    drawing: waterproofing,
    introduction:
      'A roof bakes for eight months and then takes the year’s rain in a few days. Leaks usually start at outlets, parapets and pipe supports, so we inspect those before proposing a whole new covering.',
    points: {
      Roofs: 'bitumen sheet or liquid membrane, turned up the parapet and protected from the sun.',
      Bathrooms: 'floors and shower walls sealed beneath the tiles.',
      Testing: 'outlets plugged and the area flooded for 48 hours before it is covered.',
    },
    closing:
      'Send photographs of the stain indoors and of the roof above it, with the rough area. October is the time to do it, ahead of the winter rain.',
  },
];
