// The task is in the lab's README.md.
public class Magic8Ball {
    public static void main(String[] args) {
        // TODO: Write the function that gives one of twenty answers.
        // TODO: Print the banner, then answer questions until the user enters an empty line.
        // TODO: Put a comment before each function and each loop.
        System.out.println("This lab is not written yet.");
    }
}
