package labgrade;

/** What `new Random` makes. A seed that the program gives stays the mistake that it is. */
public class Random extends java.util.Random {
    private static final long serialVersionUID = 1;

    public Random() {
        super(Chance.nextSeed());
    }

    public Random(long seed) {
        super(seed);
    }
}
