import { SqlMigration } from '@hearth/server/database';

const paragraphs = (...texts: string[]) => texts.map((text) => `<p>${text}</p>`).join('');
const list = (...items: string[]) =>
  `<ul>${items.map((item) => `<li><p>${item}</p></li>`).join('')}</ul>`;

const text = [
  '<blockquote><p><strong>Sample wording.</strong> It is not legal advice. The agency should replace it with its own agreement.</p></blockquote>',
  paragraphs(
    '{{agency}} places <strong>{{child name}}</strong>, born {{child birth date}}, with <strong>{{home name}}</strong> (provider {{provider number}}). The placement began on {{placement date}}, and this agreement starts on {{start date}}.',
  ),
  '<h2>What you agree to</h2>',
  list(
    'Give the child daily care, in a safe home, as a member of your family.',
    'Get the child to school, to medical care and to the visits in the case plan.',
    'Use no physical punishment.',
    'Keep what you learn about the child and their family private.',
    'Call us at once about an injury, a serious illness, or a child who is missing.',
    'Tell us before you move, before someone moves in, and before the child leaves the state.',
  ),
  '<h2>What we agree to</h2>',
  list(
    'Tell you what we know of the child’s health, needs and history.',
    'Visit you, and answer at any hour at {{agency phone}}.',
    'Tell you of court hearings and case plan meetings.',
    'Pay the daily rate for each night that the child is in your care. The daily rate is {{daily rate}}.',
  ),
  '<h2>When it ends</h2>',
  paragraphs(
    'This agreement ends when the placement does. Either of us can end the placement, with as much notice as the child’s safety allows.',
    'Issued on {{issue date}} by {{admissions staff}}.',
  ),
].join('');

export class SampleTemplate extends SqlMigration {
  readonly name = 'SampleTemplate1798156809000';
  protected readonly sql = `
    INSERT INTO agreements.template_versions (id, version, name, text, retired, by_name)
    VALUES ('5b0c7a52-6f0e-4d6b-9a55-3e1f4c8d2a01', 1, 'Standard agreement', $$${text}$$, false, 'Hearth');
  `;
}
