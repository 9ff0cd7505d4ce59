import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;

public class Mix {
    static int[] mix(int[] a, int[] b) {
        // TODO: Return the mix of a and b, as the lab's README.md describes it.
        return new int[0];
    }

    // The input and output below are done for you.

    static int[] askArray(Scanner keyboard, String name) {
        System.out.print(name + " = ");
        String line = keyboard.hasNextLine() ? keyboard.nextLine().trim() : "";
        if (line.isEmpty()) {
            return new int[0];
        }
        return Arrays.stream(line.split("\\s+")).mapToInt(Integer::parseInt).toArray();
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int[] a = askArray(keyboard, "a");
        int[] b = askArray(keyboard, "b");

        StringJoiner mixed = new StringJoiner(" ", "(", ")");
        for (int value : mix(a, b)) {
            mixed.add(String.valueOf(value));
        }
        System.out.println("mix(a, b) = " + mixed);
    }
}
