import { commonPaths } from '@hearth/contracts';
import { formKinds, visitKinds, type VisitKind } from '@hearth/forms-contract';
import {
  Button,
  Card,
  Empty,
  Inline,
  Loaded,
  Muted,
  Rows,
  signal,
  t,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { LinkRow, SearchInput } from '@hearth/web/records';
import { useState } from 'react';
import { useRoster } from './use-roster';
import { startLabel } from './words';

const FEW = 8;

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** It needs no signal, unlike the search for a home. */
export function ChooseHome({ kind }: { kind: VisitKind }) {
  const { search } = useUrlState();
  const [words, setWords] = useState('');
  const hasSignal = signal.useValue();
  const here = withSearch(formKinds[kind].paths.new, { from: search.get('from') });
  const otherKind = visitKinds.find((one) => one !== kind) ?? kind;
  const isWanted = (text: string) =>
    plain(words)
      .split(/\s+/)
      .every((word) => plain(text).includes(word));
  return (
    <>
      <Loaded query={useRoster()}>
        {({ items }) => {
          const homes = items.filter(({ name, number }) => isWanted(`${name} ${number}`));
          return (
            <>
              {items.length > FEW && (
                <SearchInput label={t('Name or number')} onSearch={setWords} />
              )}
              {homes.length === 0 ? (
                <Empty title={t('No homes here')}>
                  {t('This lists the homes of your caseload.')}
                </Empty>
              ) : (
                <Card flush>
                  <Rows>
                    {homes.map(({ id, name, number }) => (
                      <LinkRow key={id} href={withSearch(here, { provider: id })} title={name}>
                        <Muted>{number}</Muted>
                      </LinkRow>
                    ))}
                  </Rows>
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
      <Inline>
        {hasSignal && (
          <Button variant="outlined" href={withSearch(commonPaths.setProvider, { next: here })}>
            {t('Another home')}
          </Button>
        )}
        {!search.has('from') && (
          <Button href={formKinds[otherKind].paths.new}>{startLabel(otherKind)}</Button>
        )}
      </Inline>
    </>
  );
}
