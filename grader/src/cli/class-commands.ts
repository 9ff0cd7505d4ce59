import type { Command } from "commander";

export function addClassCommands(_program: Command): void {}
