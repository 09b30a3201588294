import type { CourseValues } from './course';
import type { Mark } from './schemas';

/** A failed quiz says which answers were wrong and not which are right, since it can be taken again. */
export function markQuiz(
  { questions, passPercent }: Pick<CourseValues, 'questions' | 'passPercent'>,
  chosen: string[],
): { passed: boolean; marks: Mark[] } {
  const marks = questions.map(({ text, answers, explanation }, index) => {
    const rightAnswer = answers.find(({ right }) => right)?.text ?? null;
    const answer = chosen[index] ?? '';
    return {
      question: text,
      chosen: answer,
      correct: answer === rightAnswer,
      rightAnswer,
      explanation,
    };
  });
  const passed = marks.filter(({ correct }) => correct).length * 100 >= passPercent * marks.length;
  return {
    passed,
    marks: passed
      ? marks
      : marks.map((mark) => ({ ...mark, rightAnswer: null, explanation: null })),
  };
}
