// The task is in the lab's README.md.
public class WordGuess {
    public static void main(String[] args) {
        // TODO: Play one round, and then a whole game.
        // TODO: Keep the secret off the screen.
        // TODO: Show each player's result.
        System.out.println("This lab is not written yet.");
    }
}
