const wording = {
  en: {
    title: 'Kitchen and wardrobes for a villa',
    work: [
      'Base unit in white oak, 600 x 720 mm',
      'Wall unit with two glazed doors, soft-close hinges and a concealed light, in a matt lacquer',
      'Worktop in solid teak',
    ],
    unit: 'm²',
    lead_time: 'Six weeks from the deposit',
    terms: 'The balance is due on fitting.\nSizes are confirmed at the survey.',
    company: { name: 'The Joinery', address: 'Building 12, Road 4611, Nuwaidrat, Bahrain' },
    customer: { name: 'Test Customer', address: 'Villa 8, Road 2719, Saar' },
  },
  ar: {
    title: 'مطبخ وخزائن ملابس لفيلا',
    work: [
      'خزانة سفلية من البلوط الأبيض، 600 x 720 مم',
      'MDF مقاوم للرطوبة لخزانة علوية بدرفتين من الزجاج ومفصلات هادئة الإغلاق وإضاءة مخفية، بلكر مطفأ',
      'Blum Tandembox drawer',
    ],
    unit: 'م²',
    lead_time: 'ستة أسابيع من استلام الدفعة المقدمة',
    terms: 'يُدفع المتبقي عند التركيب.\nتُؤكَّد المقاسات عند المعاينة.',
    company: { name: 'المنجرة', address: 'مبنى 12، طريق 4611، النويدرات، البحرين' },
    customer: { name: 'عميل تجريبي', address: 'فيلا 8، طريق 2719، سار' },
  },
};

/** The columns of a quotation of 60 lines, of which the fifth is longer than a page. */
export function longQuotation(language) {
  const { work, unit, company, customer, ...words } = wording[language];
  const lines = Array.from({ length: 60 }, (_, index) => ({
    description: index === 4 ? `${work[0]}. `.repeat(90).trim() : work[index % 3],
    quantity: index % 2 ? 12_500 : 3000,
    unit,
    price: index % 2 ? 18_333 : 142_375,
  }));
  return {
    ...words,
    language,
    currency: 'BHD',
    lines,
    company: {
      ...company,
      phone: '+973 1700 0111',
      email: 'office@example.com',
      cr_number: '12345-1',
      vat_number: '200000000000002',
    },
    customer: { ...customer, phone: '+973 3600 0111', email: 'customer@example.com' },
    discount_rate: 500,
    vat_rate: 0,
    deposit_rate: 5000,
  };
}
