import { expect, it } from "vitest";
import * as z from "zod";
import { labSchema } from "../../src/course/schema.ts";

it("ships the JSON Schema of what the grader accepts (refresh it with vitest -u)", async () => {
  const schema = z.toJSONSchema(labSchema, { io: "input", target: "draft-7" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../lab.schema.json");
});
