package labgrade;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the function, class or field that a call refers to, in any file and any letter case. */
final class Members {
    final List<Class<?>> classes = new ArrayList<>();
    private final Map<String, List<Executable>> functions = new HashMap<>();
    private final Map<Class<?>, List<Executable>> methods = new HashMap<>();

    Members(String names) throws ClassNotFoundException {
        for (String name : names.split(",")) {
            if (!name.isEmpty()) classes.add(Class.forName(name, false, Members.class.getClassLoader()));
        }
    }

    static boolean isSpelling(String one, String other) {
        return one.replace("_", "").equalsIgnoreCase(other.replace("_", ""));
    }

    static String nameOf(Executable member) {
        return member instanceof Method ? member.getName() : member.getDeclaringClass().getSimpleName();
    }

    /** Those that are spelt exactly so, or else those that are spelt alike. */
    static List<Executable> named(String name, List<Executable> members) {
        List<Executable> exact = new ArrayList<>();
        List<Executable> alike = new ArrayList<>();
        for (Executable member : members) {
            if (nameOf(member).equals(name)) exact.add(member);
            else if (isSpelling(nameOf(member), name)) alike.add(member);
        }
        return exact.isEmpty() ? alike : exact;
    }

    /** The methods of any class, or the constructors, that a call without an object may mean. */
    List<Executable> function(String name) {
        if (functions.containsKey(name)) return functions.get(name);
        boolean wantsClass = Character.isUpperCase(name.charAt(0));
        List<Executable> found = named(name, all(wantsClass));
        // A call of mix means the class Mix only if that has a constructor with parameters.
        for (Executable other : found.isEmpty() ? named(name, all(!wantsClass)) : List.<Executable>of()) {
            if (wantsClass || other.getParameterCount() > 0) found.add(other);
        }
        functions.put(name, found);
        return found;
    }

    /** Every constructor of the program, or every method. The static ones come first. */
    List<Executable> all(boolean constructors) {
        List<Executable> statics = new ArrayList<>();
        List<Executable> others = new ArrayList<>();
        for (Class<?> type : classes) {
            boolean isAbstract = Modifier.isAbstract(type.getModifiers());
            for (Executable member : constructors ? type.getDeclaredConstructors() : type.getDeclaredMethods()) {
                boolean isStatic = Modifier.isStatic(member.getModifiers());
                if (member.isSynthetic() || (!isStatic && (isAbstract || type.isEnum())) || !member.trySetAccessible()) continue;
                (isStatic ? statics : others).add(member);
            }
        }
        statics.addAll(others);
        return statics;
    }

    List<Executable> methodsOf(Class<?> type) {
        if (methods.containsKey(type)) return methods.get(type);
        List<Executable> found = new ArrayList<>();
        for (Class<?> owner : lineageOf(type)) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.isSynthetic() && method.trySetAccessible()) found.add(method);
            }
        }
        methods.put(type, found);
        return found;
    }

    static List<Field> fieldsOf(Class<?> type) {
        List<Field> found = new ArrayList<>();
        for (Class<?> owner : lineageOf(type)) {
            for (Field field : owner.getDeclaredFields()) {
                if (!field.isSynthetic() && field.trySetAccessible()) found.add(field);
            }
        }
        return found;
    }

    static Field field(Class<?> type, String name) {
        Field alike = null;
        for (Field field : fieldsOf(type)) {
            if (field.getName().equals(name)) return field;
            if (alike == null && isSpelling(field.getName(), name)) alike = field;
        }
        return alike;
    }

    /** An object on which to call a method that the student has not made static. */
    static Object anyInstanceOf(Class<?> type) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0 && constructor.trySetAccessible()) return constructor.newInstance();
        }
        return blank(type);
    }

    static Object objectWith(Class<?> type, Map<Field, Object> values) throws ReflectiveOperationException {
        if (!type.isRecord()) {
            Object object = blank(type);
            for (Map.Entry<Field, Object> entry : values.entrySet()) entry.getKey().set(object, entry.getValue());
            return object;
        }
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] arguments = new Object[components.length];
        for (int index = 0; index < components.length; index++) {
            types[index] = components[index].getType();
            arguments[index] = values.get(type.getDeclaredField(components[index].getName()));
        }
        Constructor<?> constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    /** Made without any constructor. */
    private static Object blank(Class<?> type) throws ReflectiveOperationException {
        Unsafe unsafe = Chance.unsafe();
        try {
            return unsafe.allocateInstance(type);
        } catch (InstantiationException | RuntimeException | Error thrown) {
            // As a constructor's failure would come.
            throw new InvocationTargetException(thrown);
        }
    }

    static List<Class<?>> lineageOf(Class<?> type) {
        List<Class<?>> lineage = new ArrayList<>();
        for (Class<?> one = type; one != null; one = one.getSuperclass()) lineage.add(one);
        for (int index = 0; index < lineage.size(); index++) {
            for (Class<?> implemented : lineage.get(index).getInterfaces()) {
                if (!lineage.contains(implemented)) lineage.add(implemented);
            }
        }
        return lineage;
    }
}
