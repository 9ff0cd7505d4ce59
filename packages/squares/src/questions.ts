// Each question repeats until its answer can be used, so the patterns need no checks of their own.
import { ask, askInteger } from "@labs/console";

const MIN_SIZE = 4;
const MAX_SIZE = 20;

export function askChoice(): number {
  return askBetween(1, 9, "Enter your choice (1 to 9): ", "Sorry! That is an illegal choice.");
}

export function askSize(): number {
  const prompt = "How many rows and columns (min 4 & max 20)? ";
  return askBetween(MIN_SIZE, MAX_SIZE, prompt, "Sorry! That is an illegal size.");
}

export function askCheckeredSize(): number {
  // The sample run asks again without a message.
  while (true) {
    const size = askInteger("How many rows and columns (max 20 and multiple of 4)? ");
    if (size >= MIN_SIZE && size <= MAX_SIZE && size % 4 === 0) return size;
  }
}

export function askStart(): number {
  const prompt = "What is the starting number for your integer filled square (between 0 and 50 inclusive): ";
  return askBetween(0, 50, prompt, "Sorry! That is an illegal starting number.");
}

export function askCharacter(purpose: string): string {
  while (true) {
    const entry = ask(`Which character do you want ${purpose}? `);
    // A lone space is a fair choice, so it is not trimmed away.
    const character = entry === " " ? entry : entry.trim();
    if ([...character].length === 1) return character;
    console.log("Please enter one character.");
  }
}

function askBetween(min: number, max: number, prompt: string, complaint: string): number {
  while (true) {
    const value = askInteger(prompt);
    if (value >= min && value <= max) return value;
    console.log(complaint);
  }
}
