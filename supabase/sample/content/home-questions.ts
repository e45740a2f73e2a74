export const homeQuestions = [
  {
    question: 'What should I send to get a quote?',
    answer:
      'Rough sizes, a photograph of the space and a picture or sketch of what you have in mind. Send them by WhatsApp or email, or describe the job in the contact form.',
  },
  {
    question: 'How long does custom furniture take?',
    answer:
      'Typically 2-4 weeks from the day you approve the drawing and the finish. Whole kitchens, deep carving and large orders can take longer, and the quote gives the date.',
  },
  {
    question: 'Will you come and measure?',
    answer:
      'Yes, anywhere in Bahrain. We measure every fitted job ourselves before cutting, and bring timber and finish samples so that you can see them in your own light.',
  },
  {
    question: 'Which timbers do you use?',
    answer:
      'Oak, walnut, ash and African mahogany indoors, and teak or iroko outdoors. Cabinets are built from moisture-resistant plywood, and pallets and crates from pine.',
  },
  {
    question: 'Will solid wood cope with the heat and humidity?',
    answer:
      'Yes, if it is dried properly and built so that it can move. We use kiln-dried timber, leave panels free in their frames and seal every face. Keep furniture out of direct sun and the draught from an air conditioner.',
  },
  {
    question: 'Can you match furniture I already have?',
    answer:
      'Usually. Lend us a drawer or a door and we will copy its moulding and make a stain sample for you to approve. New timber changes colour in its first year, and we allow for that.',
  },
  {
    question: 'How can I pay?',
    answer:
      'We quote in Bahraini dinars (BHD) and take cash, credit card or bank transfer. The quote sets out the deposit and when the balance is due.',
  },
  {
    question: 'Do you deliver and install?',
    answer:
      'Yes, throughout Bahrain. Our own fitters assemble and fix the work and take the packing away. Tell us beforehand about narrow stairs, small lifts or a building’s delivery hours.',
  },
  {
    question: 'Which fire ratings do you offer for doors?',
    answer:
      'We offer 30, 60, 90 and 120 minutes. A rating applies to the leaf, frame, seals and ironmongery together, so send us the door schedule from your consultant and we will quote for complete sets.',
  },
  {
    question: 'Do you supply pallets and crates to Saudi Arabia?',
    answer:
      'Yes, by road to Dammam, Riyadh and Jeddah. Tell us the size and weight of the load, the quantity and the final destination, which decides the timber treatment that customs will ask for.',
  },
];
