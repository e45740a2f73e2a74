import type { Link } from '@joinery/shared/html/safe-href';
import { paths } from '@joinery/shared/routes/paths';
import type { ReactNode } from 'react';
import { ArrowLink, Section } from './section.tsx';

const signposts = {
  home: { label: 'Home', href: paths.home, text: 'What we make, and how we work.' },
  products: { label: 'All Products', href: paths.products, text: 'Furniture, doors and floors.' },
  about: { label: 'About Us', href: paths.about, text: 'The workshop and its people.' },
  contact: { label: 'Contact Us', href: paths.contact, text: 'Ask a question, or for a price.' },
  blog: { label: 'Blog', href: paths.blog, text: 'Notes on timber, measuring and care.' },
} satisfies Record<string, Link & { text: string }>;

interface SignpostsProps {
  title: string;
  to: (keyof typeof signposts)[];
}

export function Signposts({ title, to }: SignpostsProps): ReactNode {
  return (
    <Section title={title} look="tinted">
      <ul className="signposts">
        {to.map((name) => (
          <li key={name}>
            <ArrowLink link={signposts[name]} />
            <p>{signposts[name].text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
