// The task is in the lab's README.md.
public class Darts {
    public static void main(String[] args) {
        // TODO: Print a banner.
        // TODO: Play one game, keeping the score as you go.
        // TODO: Show the table, the totals and a closing line.
        System.out.println("This lab is not written yet.");
    }
}
