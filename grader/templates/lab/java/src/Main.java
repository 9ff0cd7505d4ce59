import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("First number: ");
        int first = keyboard.nextInt();
        System.out.print("Second number: ");
        int second = keyboard.nextInt();
        System.out.println("The sum is " + (first + second) + ".");
    }
}
