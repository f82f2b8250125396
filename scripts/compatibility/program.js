// Compares the commands, error codes and settings that record.js wrote down.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {(release: string, current: string) => string[]} Check */

/** @type {(part: string, compare: (name: string, before: any, after: any) => string[]) => Check} */
function comparing(part, compare) {
  const read = (folder) => JSON.parse(readFileSync(join(folder, 'program.json'), 'utf8'))[part];
  return (release, current) => {
    const now = read(current);
    return Object.entries(read(release)).flatMap(([name, before]) =>
      name in now ? compare(name, before, now[name]) : [`${name} was removed.`],
    );
  };
}

/** @type {(name: string, before: string[], after: string[]) => string[]} */
export function lostValues(name, before, after) {
  const lost = before.filter((value) => !after.includes(value));
  return lost.length > 0 ? [`${name} lost the values ${lost.join(', ')}.`] : [];
}

function inputBreaks(name, before, after) {
  if (!after) return [`${name} was removed.`];
  if (after.required && !before?.required) return [`${name} became required.`];
  if (!before) return [];
  if (after.takesValue !== before.takesValue) return [`${name} changed whether it takes a value.`];
  if (!after.choices) return [];
  return before.choices
    ? lostValues(name, before.choices, after.choices)
    : [`${name} now takes only some values.`];
}

export const cliBreaks = comparing('commands', (command, before, after) =>
  Object.keys({ ...before, ...after }).flatMap((input) =>
    inputBreaks(`${command} ${input}`, before[input], after[input]),
  ),
);

export const errorCodeBreaks = comparing('errorCodes', (code, before, after) =>
  before === after ? [] : [`${code} changed its status from ${before} to ${after}.`],
);

export const settingBreaks = comparing('settings', lostValues);
