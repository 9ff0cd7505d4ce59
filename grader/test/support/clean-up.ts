import { afterAll } from "vitest";
import { leftovers } from "./leftovers.ts";

afterAll(() => {
  for (const cleanUp of leftovers.splice(0)) cleanUp();
});
