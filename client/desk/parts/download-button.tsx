import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { explain } from '../api.js';

export function useDownload(save: () => Promise<void>): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: save,
    onError: (error) =>
      notifications.show({ color: 'red', title: 'Nothing was downloaded', message: explain(error) }),
  });
}

export function DownloadButton({
  save,
  children,
}: {
  save: () => Promise<void>;
  children: string;
}): ReactElement {
  const { mutate, isPending } = useDownload(save);
  return (
    <Button
      variant="default"
      leftSection={<Download size={16} />}
      loading={isPending}
      onClick={() => mutate()}
    >
      {children}
    </Button>
  );
}
