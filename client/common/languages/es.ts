import { es as refusals } from '../../../src/core/messages/refusals/es.js';
import { browserCatalogue } from '../../../src/core/messages/widget/browser-catalogue.js';
import { es as widget } from '../../../src/core/messages/widget/es.js';

export const MESSAGES = browserCatalogue(widget, refusals);
