package labgrade;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;

/** Writes a value in the grader's format; see course/value.ts. */
final class Values {
    private static final int MAX_SIZE = 200_000;
    private static final int MAX_DEPTH = 100;
    private static final long SAFE_INTEGER = 1L << 53;

    private final StringBuilder json = new StringBuilder();
    private final Map<Object, Object> path = new IdentityHashMap<>(4);
    private int room = MAX_SIZE;

    private static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;

        Unreadable(String kind) {
            super(kind);
        }
    }

    static String write(Object value) throws IllegalAccessException {
        Values writer = new Values();
        try {
            writer.add(value);
            return writer.json.toString();
        } catch (Unreadable reason) {
            return "{\"kind\":\"" + reason.getMessage() + "\",\"text\":\"\",\"items\":[]}";
        }
    }

    private void add(Object value) throws Unreadable, IllegalAccessException {
        if (value == null || value instanceof Boolean) json.append(value);
        else if (value instanceof Number number) addNumber(number);
        else if (value instanceof CharSequence || value instanceof Character) addText(value.toString());
        else if (value instanceof Enum<?> constant) addForm("constant", constant.name(), List.of());
        else if (path.containsKey(value)) throw new Unreadable("circular");
        else if (path.size() > MAX_DEPTH) throw new Unreadable("deep");
        else {
            path.put(value, value);
            addCompound(value);
            path.remove(value);
        }
    }

    private void addCompound(Object value) throws Unreadable, IllegalAccessException {
        if (value.getClass().isArray()) addItems(itemsOf(value));
        else if (value instanceof Set<?> set) addForm("set", "", set);
        else if (value instanceof Collection<?> items) addItems(items);
        else if (value instanceof Map<?, ?> map) addForm("map", "", map.entrySet());
        else if (value instanceof Map.Entry<?, ?> entry) addItems(Arrays.asList(entry.getKey(), entry.getValue()));
        else if (value instanceof Optional<?> maybe) add(maybe.orElse(null));
        else if (value instanceof OptionalInt maybe) add(maybe.isPresent() ? maybe.getAsInt() : null);
        else if (value instanceof OptionalDouble maybe) add(maybe.isPresent() ? maybe.getAsDouble() : null);
        else if (value.getClass().getModule().isNamed()) addForm("constant", value.toString(), List.of());
        else addForm("object", value.getClass().getSimpleName(), fieldsOf(value));
    }

    private void addNumber(Number number) throws Unreadable, IllegalAccessException {
        double value = number.doubleValue();
        boolean isWhole = number instanceof Integer || number instanceof Long || number instanceof BigInteger
                || number instanceof Short || number instanceof Byte;
        if (number instanceof BigInteger big) spend(big.bitLength() / 3);
        if (isWhole && Math.abs(value) < SAFE_INTEGER) json.append(number.longValue());
        else if (isWhole || number instanceof Float) addForm(isWhole ? "integer" : "float", number.toString(), List.of());
        else if (Math.abs(value % 1) > 0) json.append(value);
        else addForm("decimal", String.valueOf(value), List.of());
    }

    private void addText(String text) throws Unreadable {
        spend(text.length() / 5);
        json.append(Json.quote(text));
    }

    private void addForm(String kind, String text, Collection<?> items) throws Unreadable, IllegalAccessException {
        json.append("{\"kind\":\"").append(kind).append("\",\"text\":").append(Json.quote(text)).append(",\"items\":");
        addItems(items);
        json.append('}');
    }

    private void addItems(Collection<?> items) throws Unreadable, IllegalAccessException {
        spend(items.size());
        String separator = "";
        json.append('[');
        for (Object item : items) {
            json.append(separator);
            add(item);
            separator = ",";
        }
        json.append(']');
    }

    private List<Object> itemsOf(Object array) throws Unreadable {
        if (Array.getLength(array) > room) throw new Unreadable("huge");
        return Fit.itemsOf(array);
    }

    private static List<Object> fieldsOf(Object object) throws IllegalAccessException {
        List<Object> pairs = new ArrayList<>();
        for (Field field : Members.fieldsOf(object.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) pairs.add(Arrays.asList(field.getName(), field.get(object)));
        }
        return pairs;
    }

    private void spend(int size) throws Unreadable {
        room -= size;
        if (room < 0) throw new Unreadable("huge");
    }
}
