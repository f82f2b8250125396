import { Alert, Button, Container, Image, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { acceptKey } from '../key.js';

export function SignIn(props: { refusal?: string }): ReactElement {
  const [text, setText] = useState('');
  const [refusal = props.refusal, setRefusal] = useState<string>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const reason = acceptKey(text);
    if (!reason) return location.reload();
    setRefusal(reason);
    setText('');
  }

  return (
    <Container component="main" size={460} pt="12vh">
      <Paper component="form" p="xl" onSubmit={submit}>
        <Stack>
          <Image src="icon.svg" alt="" w={44} />
          <Title size="h2">The puzzles desk</Title>
          <Text>Open the link that your programmer sent you, or paste it here.</Text>
          {refusal && <Alert color="red">{refusal}</Alert>}
          <PasswordInput
            label="Your link"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit">Open the desk</Button>
        </Stack>
      </Paper>
    </Container>
  );
}
