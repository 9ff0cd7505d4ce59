public class Main {
    public static void main(String[] args) {
        // TODO: ask for two numbers, and print their sum.
        System.out.println("This lab is not written yet.");
    }
}
