// Finds newer APIs in our own code. It asks the type checker what each name refers to, and so tells
// the `size` of a `URLSearchParams`, which is newer, from that of a `Map`.
import { inject } from '@joinery/site/browsers/oldest';
import type { Node, SourceFile } from 'typescript/ast';
import { isBindingElement, isIdentifier, isTypeNode } from 'typescript/ast/is';
import { API, type Checker, type Project, type Symbol } from 'typescript/sync';
import { fullName, newerApis, type Api } from './newer-features.ts';

const byName = Map.groupBy(
  newerApis.filter((api) => !(fullName(api) in inject)),
  ({ name }) => name,
);

/** Where the code itself does without a newer API, this comment goes on the line before. */
export const waiver = '// Older browsers:';

/** TypeScript's names for what MDN calls `Map`, `Iterator` and `Set`, for example. */
const mdnName = (type: string): string =>
  type.replace(/^Window$|^Readonly|Constructor$/, '').replace(/^\w*Iterator(Object)?$/, 'Iterator');

function isBuiltIn(symbol: Symbol): boolean {
  return symbol.declarations.some(({ path }) =>
    /\/lib\.[\w.]+\.d\.ts$|\/@types\/node\//.test(path),
  );
}

/** The type's own name, and those of the types that it extends. */
function lineageOf(node: Node, checker: Checker): string[] {
  const types = [
    checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(node))),
  ];
  for (const type of types) types.push(...(type.getBaseTypes() ?? []));
  return types.flatMap((type) => type.getSymbol()?.name ?? []);
}

function newerApiAt(name: Node, candidates: Api[], checker: Checker): Api | undefined {
  const { parent } = name;
  const symbol = isBindingElement(parent)
    ? checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), name.getText())
    : checker.getSymbolAtLocation(name);
  if (!symbol || !isBuiltIn(symbol)) return undefined;

  // MDN lists a mixin's members under each interface that has them, so the receiver counts too.
  const declaredIn = symbol.getParent()?.name;
  const receiver = isBindingElement(parent) ? parent.parent : parent.forEachChild((first) => first);
  const owners = [declaredIn ?? ''];
  if (declaredIn && receiver) owners.push(...lineageOf(receiver, checker));
  return candidates.find(({ owner, isStatic }) =>
    isStatic
      ? receiver?.getText().split('.').at(-1) === owner
      : owners.map(mdnName).includes(owner),
  );
}

function findingsIn(file: SourceFile, { checker }: Project): string[] {
  const lines = file.text.split('\n');
  const findings: string[] = [];
  const visit = (node: Node): void => {
    if (isTypeNode(node)) return;
    node.forEachChild(visit);
    const candidates = isIdentifier(node) && byName.get(node.text);
    const api = candidates && newerApiAt(node, candidates, checker);
    if (!api) return;
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    if (!lines[line - 1]?.includes(waiver))
      findings.push(
        `${file.fileName}:${line + 1}: ${fullName(api)} is not in ${api.lackedBy.join(', ')}.`,
      );
  };
  visit(file);
  return findings;
}

/** One sentence for each use, in those files of the TypeScript projects that `isChecked` accepts. */
export function newerInSource(configs: string[], isChecked: (file: string) => boolean): string[] {
  const compiler = new API();
  try {
    const projects = compiler.createSnapshot({ openProjects: configs }).getProjects();
    const findings = projects.flatMap((project) =>
      project.program
        .getSourceFileNames()
        .filter(isChecked)
        .flatMap((name) => project.program.getSourceFile(name) ?? [])
        .flatMap((file) => findingsIn(file, project)),
    );
    return [...new Set(findings)];
  } finally {
    compiler.close();
  }
}
