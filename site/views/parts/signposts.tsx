import { paths } from '@joinery/shared/routes/paths';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ArrowLink, Section } from './section.tsx';

const signposts = {
  home: {
    label: /*i18n*/ { id: 'Home' },
    href: paths.home,
    text: /*i18n*/ { id: 'What we make, and how we work.' },
  },
  products: {
    label: /*i18n*/ { id: 'All Products' },
    href: paths.products,
    text: /*i18n*/ { id: 'Furniture, doors and floors.' },
  },
  about: {
    label: /*i18n*/ { id: 'About Us' },
    href: paths.about,
    text: /*i18n*/ { id: 'The workshop and its people.' },
  },
  contact: {
    label: /*i18n*/ { id: 'Contact Us' },
    href: paths.contact,
    text: /*i18n*/ { id: 'Ask a question, or for a price.' },
  },
  blog: {
    label: /*i18n*/ { id: 'Blog' },
    href: paths.blog,
    text: /*i18n*/ { id: 'Notes on timber, measuring and care.' },
  },
} as const;

interface SignpostsProps {
  title: string;
  to: (keyof typeof signposts)[];
}

export function Signposts({ title, to }: SignpostsProps): ReactNode {
  const { i18n } = useLingui();
  return (
    <Section title={title} look="tinted">
      <ul className="signposts">
        {to.map((name) => (
          <li key={name}>
            <ArrowLink link={{ ...signposts[name], label: i18n.t(signposts[name].label) }} />
            <p>{i18n.t(signposts[name].text)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
