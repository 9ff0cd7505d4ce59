// The task is in the lab's README.md.
public class Histogram {
    public static void main(String[] args) {
        // TODO: Read the values until the input ends.
        // TODO: Draw the chart.
        System.out.println("This lab is not written yet.");
    }
}
