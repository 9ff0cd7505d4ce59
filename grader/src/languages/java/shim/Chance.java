package labgrade;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Every generator that the program leaves unseeded draws its seed from one stream. */
public final class Chance {
    private static final SplittableRandom SEEDS = stream(1);

    private Chance() {}

    static SplittableRandom stream(long number) {
        String seed = System.getenv("LABGRADE_SEED");
        return seed == null ? new SplittableRandom() : new SplittableRandom(Long.parseLong(seed) * 4 + number);
    }

    static long nextSeed() {
        return SEEDS.nextLong();
    }

    public static double random() {
        return SEEDS.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, newRandom());
    }

    public static Random newRandom() {
        return new Random(nextSeed());
    }

    public static SplittableRandom newSplittableRandom() {
        return SEEDS.split();
    }

    public static RandomGenerator generator() {
        return SEEDS.split();
    }
}
