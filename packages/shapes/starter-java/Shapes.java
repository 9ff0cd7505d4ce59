// The task is in the lab's README.md.
public class Shapes {
    public static void main(String[] args) {
        // TODO: Write the classes and the interface.
        // TODO: Make the shapes and show them.
        // TODO: Move them until the user enters an empty line.
        System.out.println("This lab is not written yet.");
    }
}
