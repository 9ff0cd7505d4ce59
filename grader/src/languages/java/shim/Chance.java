package labgrade;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** Every generator that the program leaves unseeded draws its seed from one stream. */
public final class Chance {
    private static final String SEED = System.getenv("LABGRADE_SEED");
    private static final SplittableRandom SEEDS = stream(1);

    private Chance() {}

    static SplittableRandom stream(long number) {
        return SEED == null ? new SplittableRandom() : new SplittableRandom(Long.parseLong(SEED) * 4 + number);
    }

    static synchronized long nextSeed() {
        return SEEDS.nextLong();
    }

    /** Each JVM picks a random iteration order for Set.of and Map.of as it starts. Lookups do not depend on it. */
    static void seedOrderOfSets() {
        if (SEED == null) return;
        try {
            Unsafe unsafe = unsafe();
            Class<?> owner = Class.forName("java.util.ImmutableCollections");
            long salt = stream(3).nextLong() >>> 32;
            unsafe.putLong(owner, unsafe.staticFieldOffset(owner.getDeclaredField("SALT32L")), salt);
            unsafe.putBoolean(owner, unsafe.staticFieldOffset(owner.getDeclaredField("REVERSE")), salt % 2 == 0);
        } catch (ReflectiveOperationException | LinkageError | UnsupportedOperationException notInThisJdk) {
            // The report then says that the program cannot be replayed.
        }
    }

    static Unsafe unsafe() throws ReflectiveOperationException {
        Field instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return (Unsafe) instance.get(null);
    }

    public static synchronized double random() {
        return SEEDS.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new Random());
    }

    public static UUID randomUUID() {
        return new UUID(nextSeed() & ~0xF000L | 0x4000L, nextSeed() >>> 2 | Long.MIN_VALUE);
    }
}
