import { createTheme } from '@mantine/core';

export const theme = createTheme({
  colors: {
    // prettier-ignore
    felt: ['#f0f8f4', '#dcefe6', '#bfe1d1', '#9bd0b7', '#70b999', '#4aa17c', '#2f8a64', '#227a57', '#1d6349', '#175a42'],
  },
  primaryColor: 'felt',
  // The darkest shade, on which white text has enough contrast in every colour that we use.
  primaryShade: 9,
  defaultRadius: 'md',
  respectReducedMotion: true,
  headings: { fontFamily: 'Georgia, "Times New Roman", serif', fontWeight: '600' },
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600, fz: 12 } },
    Paper: { defaultProps: { withBorder: true } },
    Modal: { defaultProps: { closeOnClickOutside: false, closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
  },
});
