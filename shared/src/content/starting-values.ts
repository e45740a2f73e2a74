// What a new site says until its owner says otherwise. The admin's first screen reads these, so this
// file imports nothing.

// oxlint-disable lingui/no-unlocalized-strings -- stored values

/** The sample content has this name in its SEO titles and as its posts' author. */
export const sampleCompanyName = 'Example Joinery';
export const samplePhones = { main: '+973 0000 0000', second: '+973 0000 0001' };

const fullDay = '08:30-17:30';
export const defaultHours = {
  monday: fullDay,
  tuesday: fullDay,
  wednesday: fullDay,
  thursday: fullDay,
  friday: '08:30-12:00',
  saturday: '09:00-17:00',
  sunday: 'Closed',
};
