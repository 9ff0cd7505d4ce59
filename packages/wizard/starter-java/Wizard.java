// The task is in the lab's README.md.
public class Wizard {
    public static void main(String[] args) {
        // TODO: Print the banner.
        // TODO: Answer questions until the user enters an empty line.
        System.out.println("This lab is not written yet.");
    }
}
