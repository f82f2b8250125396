import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { Play, Printer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Deal } from '../../sdk/index.js';
import { openDialog } from '../parts/dialog.js';
import { longDate } from '../time.js';
import { describeBoard } from './board-kinds.js';
import { BoardPicture } from './board-picture.js';
import { PrintBoard } from './print-board.js';
import { TryBoard } from './try-board.js';
import { gameName } from './variants.js';

interface Props {
  deal: Deal;
  /** The words above the picture. */
  caption: ReactNode;
  /** Of a daily board. */
  date?: string;
  /** One more button for its dialog. */
  action?: ReactNode;
}

/** A small picture that opens the board, to be tried or printed. */
export function BoardCard({ deal, caption, date, action }: Props): ReactElement {
  const title = gameName(deal.variant) + (date ? `, ${longDate(date)}` : '');
  const dialog = (
    <Stack>
      <BoardPicture variant={deal.variant} board={deal.board} alt="The board" />
      <Group gap="xs">
        <Text fw={600} mr="auto">
          {describeBoard(deal)}
        </Text>
        {action}
        <Button
          variant="default"
          leftSection={<Printer size={16} />}
          onClick={() => openDialog(title, <PrintBoard deal={deal} date={date} />, 780)}
        >
          Print
        </Button>
        <Button
          leftSection={<Play size={16} />}
          onClick={() => openDialog(title, <TryBoard dealId={deal.id} />, 1000)}
        >
          Try it
        </Button>
      </Group>
    </Stack>
  );

  return (
    <UnstyledButton className="board-card" onClick={() => openDialog(title, dialog, 720)}>
      <span className="caption">{caption}</span>
      <BoardPicture variant={deal.variant} board={deal.board} alt="" />
      <span>{describeBoard(deal)}</span>
    </UnstyledButton>
  );
}
