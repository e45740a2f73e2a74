import {
  defaultHours,
  sampleCompanyName,
  samplePhones,
} from '@joinery/shared/content/starting-values';
import { drawingInstruments, finishingTools, joinersTools } from '../drawings/workshop/bench.ts';
import { illustratedRow, type SampleTable } from './illustrated-row.ts';

const phone = samplePhones.main;

const settings = {
  company_name: sampleCompanyName,
  tagline: 'Furniture, doors and joinery, made in Bahrain since 1975',
  primary_phone: phone,
  secondary_phone: samplePhones.second,
  whatsapp_phone: phone,
  instagram_url: 'https://example.com/instagram',
  facebook_url: 'https://example.com/facebook',
  linkedin_url: 'https://example.com/linkedin',
};

const contact = {
  address: 'Building 0000, Road 0000\nBlock 000, Nuwaidrat\nKingdom of Bahrain',
  phone,
  email: 'workshop@example.com',
  business_hours_json: defaultHours,
};

const team = [
  {
    name: 'Sam Example',
    role: 'Managing Director',
    bio: 'Sam started at the bench and still chooses the timber. Every quote crosses Sam’s desk before it goes out.',
    drawing: joinersTools,
  },
  {
    name: 'Noor Sample',
    role: 'Head of Design',
    bio: 'Noor measures your room and turns a sketch or a photograph into the drawing that you approve and the workshop follows.',
    drawing: drawingInstruments,
  },
  {
    name: 'Ravi Placeholder',
    role: 'Workshop Manager',
    bio: 'Ravi runs the machine shop and the spray room, matches stains to existing furniture and checks each piece before it is wrapped.',
    drawing: finishingTools,
  },
];

export function companyTables(): SampleTable[] {
  return [
    { table: 'site_settings', rows: [{ values: settings }] },
    { table: 'contact_info', rows: [{ values: contact }] },
    {
      table: 'about_team',
      rows: team.map(({ drawing, ...member }, index) =>
        illustratedRow({ ...member, position: index + 1 }, drawing),
      ),
    },
  ];
}
