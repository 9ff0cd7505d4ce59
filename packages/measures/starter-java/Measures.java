// The task is in the lab's README.md.
public class Measures {
    public static void main(String[] args) {
        // TODO: Write the two classes in a package or module of their own.
        // TODO: Weigh the stock order.
        // TODO: Weigh more batches until the user enters an empty line.
        System.out.println("This lab is not written yet.");
    }
}
