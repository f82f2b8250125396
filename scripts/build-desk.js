// Builds the editor's console into dist/public, apart from the widget.
import { buildApplication } from './bundling.js';

await buildApplication('desk', ['client/desk/main.tsx', 'client/desk/desk.css']);
