import type { FormSection, Question } from '@hearth/forms-contract';
import { Box, Button, Icon, Stack, t, tell, Typography, Unseen } from '@hearth/web';
import { mdiPlus } from '@mdi/js';
import { Fragment, memo, type ReactNode } from 'react';
import { add, newQuestion, type List } from './edits';
import { Faults, PartButtons, PartLine } from './PartCard';
import { QuestionSettings } from './QuestionSettings';
import { DropGap, Movable } from './sorting';
import { conditionInWords, kindLabels, nameOf } from './words';
import { useBench, useTools } from './workbench';

interface QuestionCardProps {
  name: 'questions' | 'columns';
  of: string;
  question: Question;
  condition?: string;
  faults: string;
  /** Its settings, while it is open. */
  children?: ReactNode;
}

const QuestionCard = memo(function QuestionCard({
  name,
  of,
  question,
  condition,
  faults,
  children,
}: QuestionCardProps) {
  const { open } = useTools();
  const [list, title, isOpen] = [{ name, of }, nameOf(question), Boolean(children)];
  const summary = [t(kindLabels[question.kind]), question.required && t('Required'), condition];
  const closed = name === 'columns' ? of : null;
  return (
    <Movable list={list} item={question} title={title}>
      {(handle) => (
        <Box
          role="group"
          aria-label={title}
          sx={{
            border: 1,
            borderColor: isOpen ? 'primary.main' : 'divider',
            borderRadius: 1,
            bgcolor: 'background.paper',
          }}
        >
          <PartLine
            {...{ handle, title, isOpen }}
            summary={summary.filter(Boolean).join(' · ')}
            onToggle={() => open(isOpen ? closed : question.key)}
          />
          <Faults faults={faults} />
          {isOpen && (
            <Stack spacing={2} useFlexGap sx={{ p: 1.5, pb: 0.5 }}>
              {children}
              <PartButtons list={list} part={question} />
            </Stack>
          )}
        </Box>
      )}
    </Movable>
  );
});

/** The questions of a section or, given `rows`, those asked in each row. */
export function QuestionList({ section, rows }: { section: FormSection; rows?: Question }) {
  const { edit, open } = useTools();
  const { faults, questions, opened } = useBench();
  const list = { name: rows ? 'columns' : 'questions', of: (rows ?? section).key } satisfies List;
  const items = rows ? (rows.columns ?? []) : section.questions;

  /** A closed question also shows those of its columns. */
  function faultsOf({ key, columns = [] }: Question) {
    const hidden = opened.includes(key) ? [] : columns;
    return faults
      .flatMap((fault) => {
        const column = hidden.find((one) => one.key === fault.key);
        if (column) return `${nameOf(column)}: ${tell(fault)}`;
        return fault.key === key ? tell(fault) : [];
      })
      .join('\n');
  }

  function addQuestion() {
    const question = newQuestion();
    edit((draft) => add(draft, list, question));
    open(question.key, 'label');
  }

  return (
    <div>
      {rows && (
        <Typography sx={{ fontWeight: 600, fontSize: '0.9375rem' }}>
          {t('Questions in each row')}
        </Typography>
      )}
      {items.map((question, index) => (
        <Fragment key={question.key}>
          <DropGap {...list} index={index} />
          <QuestionCard
            {...list}
            question={question}
            condition={conditionInWords(question.when, questions)}
            faults={faultsOf(question)}
          >
            {opened.includes(question.key) && (
              <QuestionSettings
                spot={{ question, section, rows }}
                columns={<QuestionList section={section} rows={question} />}
              />
            )}
          </QuestionCard>
        </Fragment>
      ))}
      <DropGap {...list} index={items.length} />
      <Button startIcon={<Icon path={mdiPlus} />} onClick={addQuestion}>
        {rows ? t('Add a question to each row') : t('Add a question')}
        <Unseen> ({nameOf(rows ?? section)})</Unseen>
      </Button>
    </div>
  );
}
