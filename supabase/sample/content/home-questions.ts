interface Question {
  question: string;
  answer: string;
}

export const homeQuestions: (Question & { arabic: Question })[] = [
  {
    question: 'What should I send to get a quote?',
    answer:
      'Rough sizes, a photograph of the space and a picture or sketch of what you have in mind. Send them by WhatsApp or email, or describe the job in the contact form.',
    arabic: {
      question: 'ماذا أرسل لأحصل على عرض سعر؟',
      answer:
        'مقاسات تقريبية، وصورة للمكان، وصورة أو رسمًا مبسطًا لما تفكر فيه. أرسلها عبر واتساب أو البريد الإلكتروني، أو صف العمل في نموذج التواصل.',
    },
  },
  {
    question: 'How long does custom furniture take?',
    answer:
      'Typically 2-4 weeks from the day you approve the drawing and the finish. Whole kitchens, deep carving and large orders can take longer, and the quote gives the date.',
    arabic: {
      question: 'كم يستغرق تفصيل الأثاث؟',
      answer:
        'من أسبوعين إلى أربعة أسابيع عادةً، من يوم اعتمادك المخطط والتشطيب. وقد تحتاج المطابخ الكاملة وأعمال الحفر العميق والطلبات الكبيرة إلى وقت أطول، ونحدد الموعد في عرض السعر.',
    },
  },
  {
    question: 'Will you come and measure?',
    answer:
      'Yes, anywhere in Bahrain. We measure every fitted job ourselves before cutting, and bring timber and finish samples so that you can see them in your own light.',
    arabic: {
      question: 'هل تأتون لرفع المقاسات؟',
      answer:
        'نعم، في أي مكان في البحرين. نرفع بأنفسنا مقاسات كل ما سنركّبه قبل القص، ونحضر معنا عينات الأخشاب والتشطيبات لتراها في إضاءة بيتك.',
    },
  },
  {
    question: 'Which timbers do you use?',
    answer:
      'Oak, walnut, ash and African mahogany indoors, and teak or iroko outdoors. Cabinets are built from moisture-resistant plywood, and pallets and crates from pine.',
    arabic: {
      question: 'ما أنواع الخشب التي تستخدمونها؟',
      answer:
        'البلوط والجوز والدردار والماهوجني الأفريقي في الداخل، والساج أو الإيروكو في الخارج. ونصنع الخزائن من الخشب المعاكس المقاوم للرطوبة، والطبليات والأقفاص من الصنوبر.',
    },
  },
  {
    question: 'Will solid wood cope with the heat and humidity?',
    answer:
      'Yes, if it is dried properly and built so that it can move. We use kiln-dried timber, leave panels free in their frames and seal every face. Keep furniture out of direct sun and the draught from an air conditioner.',
    arabic: {
      question: 'هل يتحمل الخشب الطبيعي الحرارة والرطوبة؟',
      answer:
        'نعم، إذا جُفّف جيدًا وصُنع بطريقة تسمح بتمدده وانكماشه. نستخدم خشبًا مجففًا في الأفران، ونترك الحشوات حرة في إطاراتها، ونعزل كل الأوجه. أبعد الأثاث عن الشمس المباشرة وعن تيار المكيّف.',
    },
  },
  {
    question: 'Can you match furniture I already have?',
    answer:
      'Usually. Lend us a drawer or a door and we will copy its moulding and make a stain sample for you to approve. New timber changes colour in its first year, and we allow for that.',
    arabic: {
      question: 'هل يمكنكم مطابقة أثاث موجود عندي؟',
      answer:
        'في الغالب نعم. أعِرنا درجًا أو بابًا، فننسخ حلياته ونجهّز عينة من الصبغة لتعتمدها. ويتغير لون الخشب الجديد في سنته الأولى، ونحن نحسب حساب ذلك.',
    },
  },
  {
    question: 'How can I pay?',
    answer:
      'We quote in Bahraini dinars (BHD) and take cash, credit card or bank transfer. The quote sets out the deposit and when the balance is due.',
    arabic: {
      question: 'ما طرق الدفع؟',
      answer:
        'أسعارنا بالدينار البحريني (د.ب)، ونقبل الدفع نقدًا أو بالبطاقة الائتمانية أو بالتحويل البنكي. ويبيّن عرض السعر قيمة العربون وموعد سداد الباقي.',
    },
  },
  {
    question: 'Do you deliver and install?',
    answer:
      'Yes, throughout Bahrain. Our own fitters assemble and fix the work and take the packing away. Tell us beforehand about narrow stairs, small lifts or a building’s delivery hours.',
    arabic: {
      question: 'هل توفرون التوصيل والتركيب؟',
      answer:
        'نعم، في جميع أنحاء البحرين. يتولى فنيّونا التجميع والتثبيت، ويأخذون معهم مواد التغليف. أخبرنا مسبقًا إن كان السلّم ضيقًا أو المصعد صغيرًا، أو كانت للمبنى ساعات محددة للتوصيل.',
    },
  },
  {
    question: 'Which fire ratings do you offer for doors?',
    answer:
      'We offer 30, 60, 90 and 120 minutes. A rating applies to the leaf, frame, seals and ironmongery together, so send us the door schedule from your consultant and we will quote for complete sets.',
    arabic: {
      question: 'ما مدد مقاومة الحريق المتاحة للأبواب؟',
      answer:
        'نوفر أبوابًا تقاوم الحريق 30 و60 و90 و120 دقيقة. وتسري المدة على الدرفة والإطار وموانع التسرب والإكسسوارات مجتمعة، فأرسل إلينا جدول الأبواب الذي أعدّه الاستشاري لنقدم عرض سعر للأطقم الكاملة.',
    },
  },
  {
    question: 'Do you supply pallets and crates to Saudi Arabia?',
    answer:
      'Yes, by road to Dammam, Riyadh and Jeddah. Tell us the size and weight of the load, the quantity and the final destination, which decides the timber treatment that customs will ask for.',
    arabic: {
      question: 'هل تورّدون الطبليات والأقفاص إلى السعودية؟',
      answer:
        'نعم، برًا إلى الدمام والرياض وجدة. أخبرنا بمقاس الحمولة ووزنها، وبالكمية، وبالوجهة النهائية، فهي التي تحدد معالجة الخشب التي ستطلبها الجمارك.',
    },
  },
];
