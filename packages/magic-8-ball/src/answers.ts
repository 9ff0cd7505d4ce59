import { pick, type Random } from "@labs/console";

const ANSWERS: string[] = [
  "Reply hazy",
  "Ask again later",
  "Better not tell you now",
  "Cannot predict now",
  "Concentrate and ask again",
  "Don't count on it",
  "My reply is no",
  "My sources say no",
  "Outlook not so good",
  "Very doubtful",
  "It is certain",
  "It is decidedly so",
  "Without a doubt",
  "Yes definitely",
  "You may rely on it",
  "As I see it, yes",
  "Most likely",
  "Outlook good",
  "Yes",
  "Signs point to yes",
];

/** Shakes the ball: each of the twenty answers is equally likely to come up. */
export function getAnswer(random: Random = Math.random): string {
  return pick(ANSWERS, random);
}
