/** scripts/build-client.js gives the widget its styles as one minified string. */
declare module '*.css' {
  const text: string;
  export default text;
}
