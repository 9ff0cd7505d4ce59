package labgrade;

import java.lang.reflect.Field;

/**
 * The shim is compiled against this, and compiled-shim.ts then puts sun.misc.Unsafe in its place. Naming that class
 * is a warning that cannot be turned off, and calling it by reflection costs every start some 20 ms.
 */
abstract class Unsafe {
    abstract long staticFieldOffset(Field field);

    abstract void putLong(Object owner, long offset, long value);

    abstract void putBoolean(Object owner, long offset, boolean value);

    abstract Object allocateInstance(Class<?> type) throws InstantiationException;
}
