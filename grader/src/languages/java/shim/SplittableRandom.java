package labgrade;

import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;

/** Takes the place of the JDK's, which cannot be extended. */
public final class SplittableRandom implements SplittableGenerator {
    private final java.util.SplittableRandom real;

    public SplittableRandom() {
        this(Chance.nextSeed());
    }

    public SplittableRandom(long seed) {
        this(new java.util.SplittableRandom(seed));
    }

    private SplittableRandom(java.util.SplittableRandom real) {
        this.real = real;
    }

    @Override
    public int nextInt() {
        return real.nextInt();
    }

    @Override
    public long nextLong() {
        return real.nextLong();
    }

    @Override
    public SplittableRandom split() {
        return new SplittableRandom(real.split());
    }

    @Override
    public SplittableRandom split(SplittableGenerator source) {
        return new SplittableRandom(real.split(source));
    }

    @Override
    public Stream<SplittableGenerator> splits(long size) {
        return splits(size, this);
    }

    @Override
    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return splits(Long.MAX_VALUE, source);
    }

    @Override
    public Stream<SplittableGenerator> splits(long size, SplittableGenerator source) {
        return Stream.<SplittableGenerator>generate(() -> split(source)).limit(size);
    }
}
