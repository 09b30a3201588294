import { compileBuilt, secondTurn, type Built } from '@hearth/forms-contract';
import type { Db } from '@hearth/server/database';
import { translatorOf } from '@hearth/server/platform';
import { answerBlocks, withNotes } from '../filing/completed-document';
import type { CompletedForm, Note } from '../filing/entities';
import { lastDecision } from '../filing/reviews';

/** A kept document is English. Two of an agency's options may share their English and not their Spanish, so its answers are written again. */
export async function inSpanish(
  db: Db,
  built: Built,
  completed: CompletedForm,
  notes: Note[],
  timeZone: string,
) {
  const [form, t] = [compileBuilt(built, 'es'), translatorOf('es')];
  const turn = secondTurn(form, completed.answers);
  const rewritten: Note[] = [];
  for (const note of notes) {
    const blocks = turn && note.answers ? await answerBlocks(db, turn, note.answers, t) : [];
    rewritten.push({ ...note, blocks });
  }
  const own = { ...form, parts: form.parts.filter(({ verbatim }) => verbatim) };
  const document = { title: '', blocks: await answerBlocks(db, own, completed.answers, t) };
  return {
    blocks: withNotes({ ...completed, document }, rewritten, timeZone, undefined, t).blocks,
    answer: lastDecision(rewritten)?.blocks ?? [],
  };
}
