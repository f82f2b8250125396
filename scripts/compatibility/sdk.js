// Has TypeScript compare the SDK's declarations with a release's. Both are given today's schema.d.ts, so that
// only the hand-written types are compared here. The generated ones are as compatible as openapi.yaml is.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';

const OPTIONS = {
  strict: true,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
};

// Parameters are compared apart from results, because TypeScript lets a method narrow them.
const PRELUDE = `
  import type * as Before from './before/index.js';
  import type * as After from './after/index.js';
  type Fits<From extends To, To> = [From, To];
  type Inputs<T> = T extends (...inputs: infer I) => unknown ? I : T extends new (...inputs: infer I) => unknown ? I : [];
  type Output<T> = T extends (...inputs: never) => infer O ? Public<O> : T extends new (...inputs: never) => unknown ? 0 : T;
  type Public<T> = T extends Before.CastellanClient | After.CastellanClient ? 'a client' : T;
`;

/** @type {(before: string, after: string) => string} */
const worksAs = (before, after) =>
  `[Fits<Inputs<${before}>, Inputs<${after}>>, Fits<Output<${after}>, Output<${before}>>]`;

/** Pairs of an export's name and a type that compiles only if today's export can stand in for it. */
function claimsOf(program, entry) {
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  return exported.flatMap((alias) => {
    const { name } = alias;
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    if (!(symbol.flags & ts.SymbolFlags.Value)) {
      const parameters = symbol.declarations[0].typeParameters?.map(() => 'never').join();
      const [before, after] = ['Before', 'After'].map(
        (side) => `${side}.${name}${parameters ? `<${parameters}>` : ''}`,
      );
      return [[name, `[Fits<${before}, ${after}>, Fits<keyof ${before}, keyof ${after}>]`]];
    }
    const members =
      symbol.flags & ts.SymbolFlags.Class ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    const isPublic = ({ name: member, valueDeclaration }) =>
      !member.startsWith('#') &&
      !(ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);
    return [
      [name, worksAs(`typeof Before.${name}`, `typeof After.${name}`)],
      ...members
        .filter(isPublic)
        .map(({ name: key }) => [
          `${name}.${key}`,
          worksAs(`Before.${name}['${key}']`, `After.${name}['${key}']`),
        ]),
    ];
  });
}

/** @type {import('./program.js').Check} */
export function sdkBreaks(release, current) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-sdk-'));
  try {
    for (const [side, source] of Object.entries({ before: release, after: current })) {
      cpSync(join(source, 'sdk'), join(folder, side), { recursive: true });
      cpSync('dist/client/sdk/schema.d.ts', join(folder, side, 'schema.d.ts'));
    }
    const [entry, file] = [join(folder, 'before/index.d.ts'), join(folder, 'claims.ts')];
    const released = ts.createProgram([entry], OPTIONS);
    const claims = claimsOf(released, entry);
    writeFileSync(file, claims.map(([, type], line) => `type Claim${line} = ${type};\n`).join('') + PRELUDE);

    const program = ts.createProgram([file], OPTIONS, undefined, released);
    const ownFiles = program.getSourceFiles().filter(({ fileName }) => fileName.includes('castellan-sdk-'));
    const failures = ownFiles.flatMap((source) => program.getSemanticDiagnostics(source));
    const byExport = failures.map(({ file: source, start, messageText }) => {
      const claim =
        source.fileName.endsWith('claims.ts') && claims[source.getLineAndCharacterOfPosition(start).line];
      const reason = ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, 300);
      return claim ? [claim[0], `${claim[0]} was removed or narrowed: ${reason}`] : [reason, reason];
    });
    return [...new Map(byExport).values()];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
