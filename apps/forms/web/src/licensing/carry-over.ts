import { optionKeysOf, type Asked, type Definition, type Question } from '@hearth/forms-contract';
import { withFiles } from '../custom-forms/prefill';

type Answers = Record<string, unknown>;

/** What is declared, or dates the form, is never carried over. */
const isAskedAnew = ({ kind, required, dates, prefill }: Question) =>
  kind === 'signature' ||
  (kind === 'tick' && required) ||
  dates ||
  prefill === 'today' ||
  prefill === 'author';

function stillFitting(questions: Question[], answers: Answers): Answers {
  function fitted(question: Question, answer: unknown) {
    const options: unknown[] = optionKeysOf(question);
    if (question.kind === 'rows')
      return (answer as Answers[]).map((row) => stillFitting(question.columns ?? [], row));
    if (question.kind === 'choices')
      return (answer as string[]).filter((one) => options.includes(one));
    return options.length === 0 || options.includes(answer) ? answer : null;
  }
  return Object.fromEntries(
    questions
      .filter((question) => !isAskedAnew(question) && (answers[question.key] ?? null) !== null)
      .map((question) => [question.key, fitted(question, answers[question.key])]),
  );
}

/**
 * What a form starts with: the latest answers that its present version still takes, and what is on record.
 * One that was returned stays as it was typed. A year on, the records are the more recent.
 */
export function carriedOver(
  { sections }: Definition,
  { earlier, reason }: Pick<Asked, 'earlier' | 'reason'>,
  onRecord: Record<string, string>,
) {
  const [form] = earlier;
  const questions = sections.flatMap((section) => section.questions);
  const answers = withFiles(stillFitting(questions, form?.answers ?? {}), form?.files);
  const recorded = Object.entries(onRecord).filter(([, value]) => value && !reason);
  return { ...onRecord, ...answers, ...Object.fromEntries(recorded) };
}
