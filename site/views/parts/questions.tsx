import type { Question } from '@joinery/shared/site/pages/copy/definition';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import { Section } from './section.tsx';

export function Questions({ questions }: { questions: Question[] }): ReactNode {
  const { i18n } = useLingui();
  if (questions.length === 0) return null;
  return (
    <Section title={i18n.t('Frequently Asked Questions')} look="aside">
      <div className="questions">
        {questions.map(({ question, answer }) => (
          <details key={question} dir="auto">
            <summary>
              {question}
              <Icon name="down" />
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </Section>
  );
}
