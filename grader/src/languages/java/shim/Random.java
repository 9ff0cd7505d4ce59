package labgrade;

/** Replaces `new Random`. If the program gives a fixed seed, that is kept, so the mistake still shows. */
public class Random extends java.util.Random {
    private static final long serialVersionUID = 1;

    public Random() {
        super(Chance.nextSeed());
    }

    public Random(long seed) {
        super(seed);
    }
}
