import { Argument, type Command } from "commander";
import { jsonSchema, SCHEMAS, type SchemaName } from "../packaging/json-schemas";

export function addSchema(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of a course file, for an editor's completion")
    .addArgument(new Argument("<file>").choices(Object.keys(SCHEMAS)))
    .action((name: SchemaName) => void process.stdout.write(jsonSchema(name)));
}
