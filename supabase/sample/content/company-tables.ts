import { sampleAddress, sampleCompany } from '@joinery/shared/site/company/sample-name';
import { defaultHours, samplePhones } from '@joinery/shared/content/starting-values';
import { drawingInstruments, finishingTools, joinersTools } from '../drawings/workshop/bench.ts';
import { illustratedRow, type SampleTable } from './illustrated-row.ts';

const phone = samplePhones.main;

const settings = {
  ...sampleCompany,
  primary_phone: phone,
  secondary_phone: samplePhones.second,
  whatsapp_phone: phone,
  instagram_url: 'https://example.com/instagram',
  facebook_url: 'https://example.com/facebook',
  linkedin_url: 'https://example.com/linkedin',
};

const contact = {
  ...sampleAddress,
  phone,
  email: 'workshop@example.com',
  business_hours_json: defaultHours,
};

const team = [
  {
    name: 'Sam Example',
    role: 'Managing Director',
    bio: 'Sam started at the bench and still chooses the timber. Every quote crosses Sam’s desk before it goes out.',
    name_ar: 'سام المثال',
    role_ar: 'المدير العام',
    bio_ar:
      'كانت بداية سام على طاولة النجارة، وما زال يختار الخشب بنفسه. ولا يخرج عرض سعر قبل أن يمر على مكتبه.',
    drawing: joinersTools,
  },
  {
    name: 'Noor Sample',
    role: 'Head of Design',
    bio: 'Noor measures your room and turns a sketch or a photograph into the drawing that you approve and the workshop follows.',
    name_ar: 'نور النموذج',
    role_ar: 'رئيسة قسم التصميم',
    bio_ar:
      'ترفع نور مقاسات غرفتك، وتحوّل الرسم المبسط أو الصورة إلى المخطط الذي تعتمده أنت وتنفّذه الورشة.',
    drawing: drawingInstruments,
  },
  {
    name: 'Ravi Placeholder',
    role: 'Workshop Manager',
    bio: 'Ravi runs the machine shop and the spray room, matches stains to existing furniture and checks each piece before it is wrapped.',
    name_ar: 'رافي الافتراضي',
    role_ar: 'مدير الورشة',
    bio_ar:
      'يدير رافي قسم الآلات وغرفة الرش، ويطابق الصبغات مع الأثاث الموجود، ويفحص كل قطعة قبل تغليفها.',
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
