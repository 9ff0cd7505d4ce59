// The task is in the lab's README.md.
public class PassRun2 {
    public static void main(String[] args) {
        // TODO: Copy in your game from pass-run-1.
        // TODO: Deal with invalid entries.
        // TODO: Add the two ends of the field.
        // TODO: Announce sacks and misses.
        System.out.println("This lab is not written yet.");
    }
}
