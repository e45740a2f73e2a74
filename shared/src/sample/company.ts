export { sampleCompany, withoutSampleArabic } from '../site/company/sample-name.ts';
