import { draftLimits, isStaffTurn, type FormSection } from '@hearth/forms-contract';
import { Box, Button, Card, Icon, Stack, t, tell } from '@hearth/web';
import { OptionGroup } from '@hearth/web/forms';
import { mdiPlus } from '@mdi/js';
import { Fragment } from 'react';
import { add, changeSection, newSection, type List } from './edits';
import { WordingInput } from './inputs';
import { Faults, PartButtons, PartLine } from './PartCard';
import { QuestionList } from './QuestionList';
import { ShowWhen } from './ShowWhen';
import { DropGap, Movable, Sorting } from './sorting';
import { conditionInWords, fillerLabels, labeled, nameOf } from './words';
import { controlName, useBench, useTools } from './workbench';

const list: List = { name: 'sections' };

function SectionSettings({ section }: { section: FormSection }) {
  const { edit } = useTools();
  const { draft } = useBench();
  const change = (changes: Partial<FormSection>) =>
    edit((one) => changeSection(one, section.key, changes));
  return (
    <Stack spacing={2} useFlexGap sx={{ p: 1.5, pb: 0.5 }}>
      <WordingInput
        label={t('Section title')}
        name={controlName(section.key, 'label')}
        value={section.title}
        max={draftLimits.title}
        onChange={(title) => change({ title })}
      />
      <WordingInput
        optional
        paragraphs
        label={t('Help text')}
        value={section.help}
        max={draftLimits.help}
        onChange={(help) => change({ help })}
      />
      {draft.filledBy === 'both' && (
        <OptionGroup
          type="radio"
          label={t('Who answers this section?')}
          options={labeled({ family: fillerLabels.family, staff: fillerLabels.staff })}
          chosen={[section.staff ? 'staff' : 'family']}
          onChange={([who]) => change({ staff: who === 'staff' })}
        />
      )}
      <ShowWhen section={section} onChange={(when) => change({ when })} />
      <PartButtons list={list} part={section} />
    </Stack>
  );
}

function SectionCard({ section }: { section: FormSection }) {
  const { open } = useTools();
  const { draft, faults, questions, opened } = useBench();
  const [title, isOpen] = [nameOf(section), opened.includes(section.key)];
  const summary = [
    t('Section'),
    isStaffTurn(draft, section) && t('Staff answer it'),
    conditionInWords(section.when, questions),
  ];
  return (
    <Movable list={list} item={section} title={title}>
      {(handle) => (
        <Card flush>
          <Box role="group" aria-label={title} sx={{ p: 0.5 }}>
            <PartLine
              isSection
              {...{ handle, title, isOpen }}
              summary={summary.filter(Boolean).join(' · ')}
              onToggle={() => open(isOpen ? null : section.key)}
            />
            <Faults
              faults={faults
                .filter(({ key }) => key === section.key)
                .map(tell)
                .join('\n')}
            />
            {isOpen && <SectionSettings section={section} />}
            <Box sx={{ px: { xs: 0.5, sm: 1 } }}>
              <QuestionList section={section} />
            </Box>
          </Box>
        </Card>
      )}
    </Movable>
  );
}

export function Sections() {
  const { edit, open } = useTools();
  const { sections } = useBench().draft;
  function addSection() {
    const section = newSection();
    edit((draft) => add(draft, list, section));
    open(section.key, 'label');
  }
  return (
    <div>
      <Sorting>
        {sections.map((section, index) => (
          <Fragment key={section.key}>
            <DropGap {...list} index={index} />
            <SectionCard section={section} />
          </Fragment>
        ))}
        <DropGap {...list} index={sections.length} />
      </Sorting>
      <Button variant="outlined" startIcon={<Icon path={mdiPlus} />} onClick={addSection}>
        {t('Add a section')}
      </Button>
    </div>
  );
}
