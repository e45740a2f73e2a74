/** In characters, as in the database. */
export const enquiryLimits = { name: 200, email: 254, phone: 50, subject: 300, message: 10_000 };
