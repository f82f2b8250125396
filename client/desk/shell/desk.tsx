import { AppShell, Burger, Button, Checkbox, Group, Image, NavLink, Stack, Text } from '@mantine/core';
import { useDisclosure, useDocumentTitle, useHash } from '@mantine/hooks';
import { modals, ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { forgetKey, isRemembered, remember } from '../key.js';
import { Loaded } from '../parts/loaded.js';
import { loadSession, SessionContext, useSession } from '../session.js';
import { SCREENS } from './screens.js';

export function Desk(): ReactElement {
  const session = useQuery({ queryKey: ['session'], queryFn: loadSession, staleTime: 'static' });
  return (
    <Loaded query={session}>
      {(loaded) => (
        <SessionContext value={loaded}>
          <ModalsProvider>
            <Notifications limit={2} />
            <Layout />
          </ModalsProvider>
        </SessionContext>
      )}
    </Loaded>
  );
}

function Layout(): ReactElement {
  const { key, site } = useSession();
  const [isMenuOpen, menu] = useDisclosure();
  const [hash] = useHash({ getInitialValueInEffect: false });
  const [path, id] = hash.slice(1).split('/');
  const screens = SCREENS.filter(({ scope }) => !scope || key.scopes.includes(scope));
  const current = screens.find((screen) => screen.path === path) ?? screens[0];
  useDocumentTitle(`${current.name} · ${site.name}`);
  useEffect(() => {
    scrollTo(0, 0);
    modals.closeAll();
  }, [hash]);

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 210, breakpoint: 'sm', collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: 'md', md: 'xl' }}
    >
      <AppShell.Header component={Group} px="md" className="masthead">
        <Burger opened={isMenuOpen} onClick={menu.toggle} hiddenFrom="sm" size="sm" aria-label="Menu" />
        <Image src="icon.svg" alt="" w={30} radius={0} />
        <Text ff="heading" fz="lg" fw={600} flex={1} truncate>
          {site.name}
        </Text>
      </AppShell.Header>
      <AppShell.Navbar p="sm" mod={{ open: isMenuOpen }}>
        <AppShell.Section grow>
          {screens.map((screen) => (
            <NavLink
              key={screen.path}
              href={`#${screen.path}`}
              label={screen.name}
              leftSection={<screen.Icon size={18} />}
              aria-current={screen === current ? 'page' : undefined}
              onClick={menu.close}
            />
          ))}
        </AppShell.Section>
        <Account />
      </AppShell.Navbar>
      <AppShell.Main>
        <current.Screen id={id} />
      </AppShell.Main>
    </AppShell>
  );
}

function Account(): ReactElement {
  const { key, site } = useSession();

  function signOut(): void {
    forgetKey();
    location.reload();
  }

  return (
    <Stack gap="xs" p="xs">
      <div>
        <Text size="sm" fw={600}>
          {key.name}
        </Text>
        <Text size="xs" c="dimmed">
          Times are in {site.timeZone.replaceAll('_', ' ')}
        </Text>
      </div>
      <Checkbox
        size="xs"
        label="Stay signed in here"
        defaultChecked={isRemembered()}
        onChange={({ target }) => remember(target.checked)}
      />
      <Button variant="default" size="xs" onClick={signOut}>
        Sign out
      </Button>
    </Stack>
  );
}
