package labgrade;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns arguments into the types that a student has declared. Of several overloads, the cheapest fit is called. */
final class Fit {
    /** In the order in which Java prefers them for a whole number. */
    private static final List<Class<?>> NUMBERS = List.of(
            int.class, Integer.class, long.class, Long.class, double.class, Double.class, float.class, Float.class,
            BigInteger.class, BigDecimal.class, short.class, Short.class, byte.class, Byte.class);
    private static final int FIRST_DECIMAL = 4;
    private static final int LOSES_ITS_POINT = 20;

    private int cost;
    private boolean fits;
    final Executable target;
    final Object[] arguments;

    Fit(Executable target, List<Object> given) {
        this.target = target;
        Type[] types = parametersOf(target);
        arguments = new Object[types.length];
        int last = types.length - 1;
        boolean isSpread = target.isVarArgs() && given.size() >= last
                && !(given.size() == types.length && itemsOf(given.get(last)) != null);
        fits = isSpread || given.size() == types.length;
        for (int index = 0; fits && index <= last; index++) {
            Object value = isSpread && index == last ? given.subList(last, given.size()) : given.get(index);
            arguments[index] = convert(value, types[index]);
        }
    }

    private Fit() {
        fits = true;
        target = null;
        arguments = null;
    }

    /** The constructor of a class that is inside another, and not static. */
    static boolean needsOuterObject(Executable target) {
        Class<?> type = target.getDeclaringClass();
        return !(target instanceof Method) && type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** As the student wrote them. */
    static Type[] parametersOf(Executable target) {
        Type[] types = target.getGenericParameterTypes();
        boolean hasOuter = needsOuterObject(target) && types.length == target.getParameterCount();
        return hasOuter ? Arrays.copyOfRange(types, 1, types.length) : types;
    }

    /** The value as it is, if it does not fit. Setting the field then says so. */
    static Object forField(Object value, Field field) {
        Fit fit = new Fit();
        Object converted = fit.convert(value, field.getGenericType());
        return fit.fits ? converted : value;
    }

    boolean isBetterThan(Fit other) {
        return fits && (other == null || cost < other.cost);
    }

    /** The elements of an array or a collection; null for anything else. */
    static List<Object> itemsOf(Object value) {
        if (value instanceof Collection<?> items) return new ArrayList<>(items);
        if (value == null || !value.getClass().isArray()) return null;
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value); index++) items.add(Array.get(value, index));
        return items;
    }

    /** Passes the same object if its type fits, so that changes to it can be seen after the call. */
    private Object convert(Object value, Type type) {
        Class<?> kind = classOf(type);
        if (value == null) return kind.isPrimitive() ? refuse() : null;
        if (value instanceof Number number && NUMBERS.contains(kind)) return toNumber(number, kind);
        if (value instanceof Map<?, ?> map && Map.class.isAssignableFrom(kind)) return toMap(map, type);
        if (value instanceof Boolean && kind == boolean.class || value instanceof Character && kind == char.class) return value;
        boolean hasItems = value instanceof Collection || value.getClass().isArray();
        if (hasItems && Iterable.class.isAssignableFrom(kind) && kind.getModule().isNamed()) return toCollection(value, type);
        if (kind.isInstance(value)) {
            if (kind == Object.class) cost += NUMBERS.size();
            return value;
        }
        cost++;
        if (hasItems && kind.isArray()) return toArray(itemsOf(value), type);
        if (value instanceof Map<?, ?> fields && !kind.getModule().isNamed()) return toObject(fields, kind);
        return value instanceof String || value instanceof Character ? fromText(value.toString(), kind) : refuse();
    }

    private Object toNumber(Number number, Class<?> kind) {
        int rank = NUMBERS.indexOf(kind);
        boolean hasPoint = number instanceof Double || number instanceof Float || number instanceof BigDecimal;
        cost += hasPoint && rank < FIRST_DECIMAL ? LOSES_ITS_POINT : rank;
        if (kind == double.class || kind == Double.class) return number.doubleValue();
        if (kind == float.class || kind == Float.class) return number.floatValue();
        if (number instanceof Integer && rank < 2) return number;
        try {
            BigDecimal exact = new BigDecimal(number.toString());
            if (kind == BigDecimal.class) return exact;
            if (kind == BigInteger.class) return exact.toBigIntegerExact();
            if (kind == long.class || kind == Long.class) return exact.longValueExact();
            if (kind == short.class || kind == Short.class) return exact.shortValueExact();
            if (kind == byte.class || kind == Byte.class) return exact.byteValueExact();
            return exact.intValueExact();
        } catch (ArithmeticException | NumberFormatException doesNotFit) {
            return refuse();
        }
    }

    private Object fromText(String text, Class<?> kind) {
        if (kind == String.class) return text;
        if ((kind == char.class || kind == Character.class) && text.length() == 1) return text.charAt(0);
        if (kind == char[].class) return text.toCharArray();
        if (kind == StringBuilder.class) return new StringBuilder(text);
        for (Object constant : kind.isEnum() ? kind.getEnumConstants() : new Object[0]) {
            if (Members.isSpelling(((Enum<?>) constant).name(), text.replace(" ", ""))) return constant;
        }
        return refuse();
    }

    private Object toArray(List<Object> items, Type type) {
        Type inner = type instanceof GenericArrayType generic ? generic.getGenericComponentType() : classOf(type).getComponentType();
        Object array = Array.newInstance(classOf(inner), items.size());
        for (int index = 0; fits && index < items.size(); index++) {
            Object item = convert(items.get(index), inner);
            if (fits) Array.set(array, index, item);
        }
        return array;
    }

    private Object toCollection(Object value, Type type) {
        Class<?> kind = classOf(type);
        boolean isSame = kind.isInstance(value);
        List<Object> items = new ArrayList<>();
        for (Object item : itemsOf(value)) {
            Object converted = convert(item, argumentOf(type, 0));
            isSame &= converted == item;
            items.add(converted);
        }
        if (isSame || !fits) return value;
        cost += Set.class.isAssignableFrom(kind) == value instanceof Set ? 1 : 3;
        List<Collection<Object>> choices = List.of(
                new ArrayList<>(), new LinkedList<>(), new LinkedHashSet<>(), new TreeSet<>(), new Stack<>(), new ArrayDeque<>());
        for (Collection<Object> collection : choices) {
            if (!kind.isInstance(collection)) continue;
            collection.addAll(items);
            return collection;
        }
        return refuse();
    }

    private Object toMap(Map<?, ?> map, Type type) {
        Map<Object, Object> converted = classOf(type).isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
        boolean isSame = classOf(type).isInstance(map);
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            // In JSON every key is text.
            boolean isNumber = NUMBERS.contains(classOf(argumentOf(type, 0))) && String.valueOf(entry.getKey()).matches("-?\\d+");
            Object key = convert(isNumber ? new BigInteger(entry.getKey().toString()) : entry.getKey(), argumentOf(type, 0));
            Object item = convert(entry.getValue(), argumentOf(type, 1));
            if (!fits) return null;
            isSame &= Objects.equals(key, entry.getKey()) && item == entry.getValue();
            converted.put(key, item);
        }
        return isSame ? map : classOf(type).isInstance(converted) ? converted : refuse();
    }

    /** Where other languages pass a map, Java has a small class or a record with those fields. */
    private Object toObject(Map<?, ?> given, Class<?> kind) {
        Map<Field, Object> values = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : given.entrySet()) {
            Field field = Members.field(kind, String.valueOf(entry.getKey()));
            if (field == null) return refuse();
            values.put(field, convert(entry.getValue(), field.getGenericType()));
        }
        try {
            return fits ? Members.objectWith(kind, values) : null;
        } catch (ReflectiveOperationException | IllegalArgumentException lacksAField) {
            return refuse();
        }
    }

    private Object refuse() {
        fits = false;
        return null;
    }

    private static Type argumentOf(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return classOf(generic.getRawType());
        if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
        if (type instanceof WildcardType wildcard) return classOf(wildcard.getUpperBounds()[0]);
        return classOf(((TypeVariable<?>) type).getBounds()[0]);
    }
}
