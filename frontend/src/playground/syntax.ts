import { type Pattern, type Program, parse } from "acorn";
import type { Problem } from "./protocol.ts";

const NO_MODULES = "A playground needs no import or export: Matter, decomp and canvas are here already.";

/** Browsers do not say where a worker's syntax error is, so the code is parsed before it is sent there. */
export function syntaxProblem(code: string): Problem | undefined {
  try {
    parseScript(code);
    return undefined;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
    const text = message.startsWith("'import' and 'export'")
      ? NO_MODULES
      : `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
    return { text, line: loc?.line ?? 0, column: (loc?.column ?? 0) + 1 };
  }
}

/** The names that a script declares at its top level. None, if it cannot be parsed. */
export function declarations(code: string): { name: string; kind: string }[] {
  if (syntaxProblem(code)) return [];
  return parseScript(code).body.flatMap((statement): { name: string; kind: string }[] => {
    if (statement.type === "FunctionDeclaration") return [{ name: statement.id.name, kind: "function" }];
    if (statement.type === "ClassDeclaration") return [{ name: statement.id.name, kind: "class" }];
    if (statement.type !== "VariableDeclaration") return [];
    return statement.declarations.flatMap(({ id }) => namesIn(id)).map((name) => ({ name, kind: statement.kind }));
  });
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function parseScript(code: string): Program {
  return parse(code, { ecmaVersion: "latest", sourceType: "script" });
}
