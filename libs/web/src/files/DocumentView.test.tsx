import spanish from '@hearth/contracts/spanish';
import { render, screen } from '@testing-library/react';
import { answerKit } from '../domains/answers';
import { showIn } from '../language/translate';
import { DocumentView } from './DocumentView';

test('an answer is translated, and the same word stays where a person typed it', async () => {
  answerKit({ loadSpanish: async () => spanish });
  await showIn('es');
  const blocks = [
    {
      kind: 'facts',
      facts: [
        { label: 'Ticked', value: 'Yes' },
        { label: 'Line', value: 'Yes' },
      ],
    },
    { kind: 'text', label: 'Story', text: 'Yes' },
    { kind: 'table', columns: [{ label: 'Line' }], rows: [['Yes']] },
  ];
  render(
    <DocumentView
      document={{ blocks, phrases: { Yes: { text: 'Yes' } }, asTyped: ['Line', 'Story'] }}
    />,
  );
  expect(screen.getAllByText(/^(Sí|Yes)$/).map(({ textContent }) => textContent)).toEqual([
    'Sí',
    'Yes',
    'Yes',
    'Yes',
  ]);
});
