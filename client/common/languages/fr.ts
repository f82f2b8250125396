import { fr as refusals } from '../../../src/core/messages/refusals/fr.js';
import { browserCatalogue } from '../../../src/core/messages/widget/browser-catalogue.js';
import { fr as widget } from '../../../src/core/messages/widget/fr.js';

export const MESSAGES = browserCatalogue(widget, refusals);
