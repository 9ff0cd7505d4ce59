// The task is in the lab's README.md.
public class PassRun1 {
    public static void main(String[] args) {
        // TODO: Write the function that gives the yards of one play.
        // TODO: Make plays, and report each one, until the user quits.
        // TODO: Put a comment before each function and each loop.
        System.out.println("This lab is not written yet.");
    }
}
