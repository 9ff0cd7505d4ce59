package labgrade;

import java.util.random.RandomGenerator;
import java.util.random.RandomGenerator.ArbitrarilyJumpableGenerator;
import java.util.random.RandomGenerator.JumpableGenerator;
import java.util.random.RandomGenerator.LeapableGenerator;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.random.RandomGenerator.StreamableGenerator;
import java.util.random.RandomGeneratorFactory;

/** The generators of java.util.random. The real `of` is called for the errors that it throws. */
public final class Generators {
    private Generators() {}

    public static RandomGenerator getDefault() {
        return new SplittableRandom();
    }

    public static RandomGenerator create(RandomGeneratorFactory<?> factory) {
        return factory.name().equals("SecureRandom") ? new SecureRandom() : factory.create(Chance.nextSeed());
    }

    public static RandomGenerator of(String name) {
        return create(RandomGeneratorFactory.of(name));
    }

    public static StreamableGenerator streamableGenerator(String name) {
        StreamableGenerator.of(name);
        return (StreamableGenerator) of(name);
    }

    public static SplittableGenerator splittableGenerator(String name) {
        SplittableGenerator.of(name);
        return (SplittableGenerator) of(name);
    }

    public static JumpableGenerator jumpableGenerator(String name) {
        JumpableGenerator.of(name);
        return (JumpableGenerator) of(name);
    }

    public static LeapableGenerator leapableGenerator(String name) {
        LeapableGenerator.of(name);
        return (LeapableGenerator) of(name);
    }

    public static ArbitrarilyJumpableGenerator arbitrarilyJumpableGenerator(String name) {
        ArbitrarilyJumpableGenerator.of(name);
        return (ArbitrarilyJumpableGenerator) of(name);
    }
}
