import { importLimit, type Section } from '@hearth/contracts';
import { useState, type ReactNode } from 'react';
import { FilePicker } from '../files/FilePicker';
import { t } from '../language/translate';
import { Card } from '../ui/Card';
import { Part } from '../ui/Page';
import { Failure, Loading } from '../ui/states';
import { ImportSteps } from './ImportSteps';
import { LastImport } from './LastImport';
import { useCheck } from './use-check';

interface ImportFileProps {
  section?: Section;
  /** For a file that is chosen before a section: the operation that says which its columns fit, and what shows them. */
  suggest?: { at: string; show: (sections: string[]) => ReactNode };
}

function Suggestions({
  file,
  suggest,
}: Required<Pick<ImportFileProps, 'suggest'>> & { file: File }) {
  const { data, error } = useCheck<{ sections: string[] }>(suggest.at, file);
  if (error) return <Failure error={error} />;
  return data ? suggest.show(data.sections) : <Loading />;
}

/** A browser no longer sends a file that was saved again since it was chosen. */
const asItIsNow = async (file: File) =>
  file.size > importLimit.bytes ? file : new File([await file.arrayBuffer()], file.name);

/** A file stays chosen while someone looks for its section, and no longer once it is saved. */
export function ImportFile({ section, suggest }: ImportFileProps) {
  const [chosen, setChosen] = useState<{ file: File; turn: number; savedIn?: Section }>();
  if (chosen?.savedIn && chosen.savedIn !== section) setChosen(undefined);
  return (
    <>
      <Card>
        <Part title={t('Import')}>
          <FilePicker
            label={t('File')}
            hint={t(
              'CSV up to 50 MB, or a workbook up to 10 MB. You will see a preview before anything is saved.',
            )}
            accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
            onPick={([file]) =>
              file &&
              void asItIsNow(file).then((kept) =>
                setChosen((last) => ({ file: kept, turn: (last?.turn ?? 0) + 1 })),
              )
            }
          />
          {chosen && !section && suggest && <Suggestions file={chosen.file} suggest={suggest} />}
          {chosen && section && (
            <ImportSteps
              key={`${section.name} ${chosen.turn}`}
              section={section}
              file={chosen.file}
              onSaved={() =>
                setChosen((now) => (now === chosen ? { ...now, savedIn: section } : now))
              }
            />
          )}
        </Part>
      </Card>
      {section && <LastImport section={section} onUndone={() => setChosen(undefined)} />}
    </>
  );
}
