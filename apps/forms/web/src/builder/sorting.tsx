// Reordering: drag a handle into a gap, press the arrow keys on it, or press it for two buttons.
import {
  DndContext,
  PointerSensor,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type CollisionDetection,
} from '@dnd-kit/core';
import { announce, Box, Icon, IconButton, t } from '@hearth/web';
import { mdiArrowDown, mdiArrowUp, mdiDragVertical } from '@mdi/js';
import { memo, useId, useState, type ReactNode } from 'react';
import { gapBeside, itemsOf, move, type Gap, type List } from './edits';
import { nameOf } from './words';
import { controlName, focusOn, useTools, type Tools } from './workbench';

interface Held {
  list: List;
  key: string;
}

/** Questions go from section to section. All else stays in its list. */
const takes = (to: List, from: List) =>
  to.name === from.name && (to.name === 'questions' || to.of === from.of);

const nearestGap: CollisionDetection = ({
  active,
  droppableContainers,
  droppableRects,
  pointerCoordinates,
}) =>
  droppableContainers
    .filter(({ data }) => takes((data.current as Gap).list, (active.data.current as Held).list))
    .map(({ id }) => ({
      id,
      away: Math.abs((droppableRects.get(id)?.top ?? Infinity) - (pointerCoordinates?.y ?? 0)),
    }))
    .toSorted((one, other) => one.away - other.away);

const moveAndTell = (edit: Tools['edit'], { list, key }: Held, target: Gap | 1 | -1) =>
  edit((draft) => {
    const gap = typeof target === 'number' ? gapBeside(draft, list, key, target) : target;
    if (!gap) {
      announce(t('Not moved'));
      return draft;
    }
    const moved = move(draft, list, key, gap);
    const items = itemsOf(moved, gap.list);
    const index = items.findIndex((one) => one.key === key);
    const section = moved.sections.find((one) => one.key === gap.list.of);
    const place = t('Place {{place}} of {{total}}', { place: index + 1, total: items.length });
    announce(
      [nameOf(items[index] ?? {}), section && nameOf(section), place].filter(Boolean).join(' · '),
    );
    return moved;
  });

const pointer = { activationConstraint: { distance: 4 } };
const silent = () => undefined;
// Each move is told by `moveAndTell`, however it was made.
const announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

export function Sorting({ children }: { children: ReactNode }) {
  const { edit } = useTools();
  const draggable = t('Drag it, or press the up and down arrow keys.');
  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, pointer))}
      collisionDetection={nearestGap}
      accessibility={{ announcements, screenReaderInstructions: { draggable } }}
      onDragEnd={({ active, over }) =>
        over && moveAndTell(edit, active.data.current as Held, over.data.current as Gap)
      }
    >
      {children}
    </DndContext>
  );
}

/** The space before an item of a list, or after its last. It shows where a dragged one will land. */
export const DropGap = memo(function DropGap({ index, ...list }: List & { index: number }) {
  const { setNodeRef, isOver } = useDroppable({ id: useId(), data: { list, index } });
  const margin = list.name === 'sections' ? 6 : 2;
  return (
    <Box
      ref={setNodeRef}
      sx={{
        height: 4,
        my: `${margin}px`,
        borderRadius: 1,
        bgcolor: isOver ? 'primary.main' : undefined,
      }}
    />
  );
});

interface MovableProps {
  list: List;
  item: { key: string };
  title: string;
  children: (handle: ReactNode) => ReactNode;
}

export function Movable({ list, item: { key }, title, children }: MovableProps) {
  const { edit } = useTools();
  const [stepping, setStepping] = useState(false);
  const { setNodeRef, attributes, listeners, transform } = useDraggable({
    id: useId(),
    data: { list, key },
  });
  const name = controlName(key, 'handle');

  function step(by: 1 | -1, from = name) {
    moveAndTell(edit, { list, key }, by);
    // A move may draw it anew: in another section, with its buttons put away.
    focusOn(name, 0);
    focusOn(from, 0);
  }
  const stepper = (by: 1 | -1, label: string, icon: string) => (
    <IconButton name={name + by} aria-label={label} onClick={() => step(by, name + by)}>
      <Icon path={icon} fontSize="small" />
    </IconButton>
  );

  return (
    <Box
      ref={setNodeRef}
      style={
        transform
          ? {
              transform: `translateY(${transform.y}px)`,
              position: 'relative',
              zIndex: 2,
              opacity: 0.75,
            }
          : undefined
      }
    >
      {children(
        <Box sx={{ display: 'flex', flexDirection: 'column', flex: 'none' }}>
          <IconButton
            {...listeners}
            name={name}
            aria-label={t('Move: {{title}}', { title })}
            aria-describedby={attributes['aria-describedby']}
            aria-expanded={stepping}
            sx={{ cursor: 'grab', touchAction: 'none' }}
            onClick={() => setStepping(!stepping)}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
              event.preventDefault();
              step(event.key === 'ArrowUp' ? -1 : 1);
            }}
          >
            <Icon path={mdiDragVertical} />
          </IconButton>
          {stepping && stepper(-1, t('Move up: {{title}}', { title }), mdiArrowUp)}
          {stepping && stepper(1, t('Move down: {{title}}', { title }), mdiArrowDown)}
        </Box>,
      )}
    </Box>
  );
}
