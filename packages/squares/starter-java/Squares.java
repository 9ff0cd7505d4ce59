// The task is in the lab's README.md.
public class Squares {
    public static void main(String[] args) {
        // TODO: Print a banner, then offer the menu until the user quits.
        // TODO: Check each number that the user enters.
        // TODO: Add the patterns one at a time, and finish with a closing line.
        System.out.println("This lab is not written yet.");
    }
}
