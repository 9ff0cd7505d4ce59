package labgrade;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.SecureRandomParameters;
import java.security.SecureRandomSpi;

/** What `new SecureRandom` and `getInstance` make. The real `getInstance` is called for the errors that it throws. */
public class SecureRandom extends java.security.SecureRandom {
    private static final long serialVersionUID = 1;

    public SecureRandom() {
        super(new Source(), null);
    }

    /** The real one only adds a given seed to its own. */
    public SecureRandom(byte[] extraSeed) {
        this();
    }

    protected SecureRandom(SecureRandomSpi source, Provider provider) {
        super(source, provider);
    }

    public static java.security.SecureRandom strong() {
        return new SecureRandom();
    }

    public static java.security.SecureRandom of(String name) throws GeneralSecurityException {
        return insteadOf(getInstance(name));
    }

    public static java.security.SecureRandom of(String name, String provider) throws GeneralSecurityException {
        return insteadOf(getInstance(name, provider));
    }

    public static java.security.SecureRandom of(String name, Provider provider) throws GeneralSecurityException {
        return insteadOf(getInstance(name, provider));
    }

    public static java.security.SecureRandom of(String name, SecureRandomParameters parameters)
            throws GeneralSecurityException {
        return insteadOf(getInstance(name, parameters));
    }

    public static java.security.SecureRandom of(String name, SecureRandomParameters parameters, String provider)
            throws GeneralSecurityException {
        return insteadOf(getInstance(name, parameters, provider));
    }

    public static java.security.SecureRandom of(String name, SecureRandomParameters parameters, Provider provider)
            throws GeneralSecurityException {
        return insteadOf(getInstance(name, parameters, provider));
    }

    private static java.security.SecureRandom insteadOf(java.security.SecureRandom real) {
        return new SecureRandom(new Source(), real.getProvider());
    }

    private static final class Source extends SecureRandomSpi {
        private static final long serialVersionUID = 1;

        private final Random random = new Random();

        @Override
        protected void engineSetSeed(byte[] seed) {}

        @Override
        protected void engineReseed(SecureRandomParameters parameters) {}

        @Override
        protected void engineNextBytes(byte[] bytes) {
            random.nextBytes(bytes);
        }

        @Override
        protected byte[] engineGenerateSeed(int size) {
            byte[] seed = new byte[size];
            random.nextBytes(seed);
            return seed;
        }
    }
}
