package labgrade;

import java.util.Random;

/** Takes the place of ThreadLocalRandom and SecureRandom, which cannot be seeded. */
public class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final SeededRandom SHARED = new SeededRandom();

    public SeededRandom() {
        super(Chance.nextSeed());
    }

    /** SecureRandom only adds a given seed to its own. */
    public SeededRandom(byte[] extraSeed) {
        this();
    }

    public static SeededRandom current() {
        return SHARED;
    }

    public static SeededRandom getInstance(String algorithm) {
        return new SeededRandom();
    }

    public static SeededRandom getInstanceStrong() {
        return new SeededRandom();
    }
}
