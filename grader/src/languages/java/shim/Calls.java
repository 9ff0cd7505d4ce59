package labgrade;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the grader's statements on a student's code, and sends back each result. See dialogue/protocol.ts. */
final class Calls {
    private final Members members;
    private final Map<Object, Object> variables = new HashMap<>();
    /** Used when a test calls a function, but the student wrote it as a method. */
    private final Map<Class<?>, Object> instances = new HashMap<>();
    private final Set<Class<?>> initialised = new HashSet<>();
    /** This describes the most recent call. */
    private String name;
    private Object[] arguments;

    /** No call could be made. The message is the result. */
    private static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        Refusal(String json) {
            super(json);
        }
    }

    private Calls(Members members) {
        this.members = members;
    }

    static void serve(String classes) throws IOException, ReflectiveOperationException {
        Calls calls = new Calls(new Members(classes));
        BufferedReader grader = new BufferedReader(new InputStreamReader(Channel.GRADER, StandardCharsets.UTF_8));
        Channel.emit("result {\"kind\":\"done\"}");
        for (String line = grader.readLine(); line != null; line = grader.readLine()) {
            Channel.emit("result " + calls.carryOut((Map<?, ?>) Json.read(line)));
        }
    }

    private String carryOut(Map<?, ?> statement) {
        if (statement.containsKey("isFirst")) {
            variables.clear();
            instances.clear();
        }
        name = "";
        arguments = new Object[0];
        try {
            Object value = evaluate(statement.get("expression"));
            if (statement.containsKey("stores")) variables.put(statement.get("stores"), value);
            if (!statement.containsKey("shows")) return "{\"kind\":\"done\"}";
            List<String> after = new ArrayList<>();
            for (Object argument : arguments) after.add(Values.write(argument));
            return "{\"kind\":\"returned\",\"name\":" + Json.quote(name) + ",\"value\":" + Values.write(value) + ",\"arguments\":" + after + "}";
        } catch (Refusal refusal) {
            return refusal.getMessage();
        } catch (InvocationTargetException wrapper) {
            return threw(Launcher.unwrapped(wrapper.getCause()), false);
        } catch (ReflectiveOperationException | RuntimeException | Error outsideACall) {
            return threw(Launcher.unwrapped(outsideACall), true);
        }
    }

    private String threw(Throwable thrown, boolean isSlip) {
        List<String> classes = new ArrayList<>();
        for (Class<?> type : Members.lineageOf(thrown.getClass())) classes.add(type.getSimpleName());
        return "{\"kind\":\"threw\",\"name\":" + Json.quote(name) + ",\"report\":" + Json.quote(Launcher.reportOf(thrown))
                + ",\"classes\":" + Json.quote(classes)
                + ",\"isSlip\":" + (isSlip || thrown instanceof VirtualMachineError || thrown instanceof LinkageError) + "}";
    }

    private Object evaluate(Object expression) throws ReflectiveOperationException, Refusal {
        if (expression instanceof List<?> items) return evaluateAll(items);
        if (!(expression instanceof Map<?, ?> form)) return expression;
        String text = (String) form.get("text");
        List<?> parts = (List<?>) form.get("items");
        if (form.get("kind").equals("method")) return callMethod(text, parts.get(0), parts.subList(1, parts.size()));
        if (form.get("kind").equals("call")) return callFunction(text, parts);
        List<Object> items = evaluateAll(parts);
        return switch ((String) form.get("kind")) {
            case "variable" -> variables.containsKey(text) ? variables.get(text) : global(text);
            case "field" -> readField(items.get(0), text);
            case "assignment" -> writeField(items.get(0), text, items.get(1));
            case "item" -> itemOf(items.get(0), items.get(1));
            case "builtin" -> builtin(text, items.get(0));
            case "map" -> mapOf(items);
            case "set" -> new LinkedHashSet<>(items);
            case "tuple" -> items;
            case "integer" -> new BigInteger(text);
            default -> Double.valueOf(text);
        };
    }

    private List<Object> evaluateAll(List<?> expressions) throws ReflectiveOperationException, Refusal {
        List<Object> values = new ArrayList<>();
        for (Object expression : expressions) values.add(evaluate(expression));
        return values;
    }

    private Object callFunction(String wanted, List<?> expressions) throws ReflectiveOperationException, Refusal {
        List<Object> given = evaluateAll(expressions);
        List<Executable> found = members.function(wanted);
        boolean wantsClass = Character.isUpperCase(wanted.charAt(0));
        if (found.isEmpty()) throw missing(wantsClass ? "class" : "function", wanted, null, members.all(wantsClass), given);
        return call(null, found, given, expressions);
    }

    private Object callMethod(String wanted, Object target, List<?> expressions) throws ReflectiveOperationException, Refusal {
        String variable = variableIn(target);
        // Maths.add(1, 2) may be in a class of any name.
        if (variable != null && !variables.containsKey(variable) && Character.isUpperCase(variable.charAt(0)) && findGlobal(variable) == null) {
            return callFunction(wanted, expressions);
        }
        Object owner = evaluate(target);
        List<Object> given = evaluateAll(expressions);
        List<Executable> methods = members.methodsOf(typeOf(owner));
        List<Executable> found = Members.named(wanted, methods);
        if (found.isEmpty()) throw missing("method", wanted, typeOf(owner), methods, given);
        return call(owner instanceof Class ? null : owner, found, given, expressions);
    }

    private Object call(Object owner, List<Executable> overloads, List<Object> given, List<?> expressions)
            throws ReflectiveOperationException, Refusal {
        Fit best = null;
        for (Executable overload : overloads) {
            Fit fit = new Fit(overload, given);
            if (fit.isBetterThan(best)) best = fit;
        }
        if (best == null) throw unfit(overloads.get(0));
        // A list becomes an array at its first use, and the variable must be that array from then on.
        for (int index = 0; index < expressions.size() && expressions.size() == best.arguments.length; index++) {
            String variable = variableIn(expressions.get(index));
            boolean isCompound = given.get(index) instanceof Iterable || given.get(index) instanceof Map || Fit.itemsOf(given.get(index)) != null;
            if (variables.containsKey(variable) && isCompound) variables.put(variable, best.arguments[index]);
        }
        Object receiver = owner == null ? setUp(best.target) : owner;
        name = Members.nameOf(best.target);
        arguments = best.arguments;
        if (best.target instanceof Method method) return method.invoke(receiver, best.arguments);
        List<Object> all = new ArrayList<>(Arrays.asList(best.arguments));
        if (receiver != null && Fit.needsOuterObject(best.target)) all.add(0, receiver);
        return ((Constructor<?>) best.target).newInstance(all.toArray());
    }

    /** Returns the object to call it on, if it needs one. What is printed on the way is not the call's. */
    private Object setUp(Executable target) throws ReflectiveOperationException {
        boolean isInner = Fit.needsOuterObject(target);
        Class<?> type = isInner ? target.getDeclaringClass().getEnclosingClass() : target.getDeclaringClass();
        boolean needsObject = isInner || (target instanceof Method && !Modifier.isStatic(target.getModifiers()));
        if (initialised.contains(type) && (!needsObject || instances.containsKey(type))) return instances.get(type);
        Class.forName(type.getName(), true, type.getClassLoader());
        initialised.add(type);
        if (needsObject) instances.put(type, Members.anyInstanceOf(type));
        Channel.emit("forget");
        return instances.get(type);
    }

    /** A class, or a static field of any class. */
    private Object global(String wanted) throws ReflectiveOperationException, Refusal {
        Object found = findGlobal(wanted);
        if (found == null) throw missing("variable", wanted, null, List.of(), List.of());
        return found instanceof Field field ? field.get(null) : found;
    }

    private Object findGlobal(String wanted) {
        Object alike = null;
        for (Class<?> type : members.classes) {
            Field field = Members.field(type, wanted);
            if (type.getSimpleName().equals(wanted)) return type;
            if (field != null && Modifier.isStatic(field.getModifiers())) return field;
            if (alike == null && Members.isSpelling(type.getSimpleName(), wanted)) alike = type;
        }
        return alike;
    }

    private Object readField(Object owner, String wanted) throws ReflectiveOperationException, Refusal {
        Field field = Members.field(typeOf(owner), wanted);
        Object holder = owner instanceof Class ? null : owner;
        if (field != null && Modifier.isPublic(field.getModifiers())) return field.get(holder);
        if (wanted.equals("length") && owner.getClass().isArray()) return builtin("len", owner);
        // A getter is what a user would see.
        for (String name : List.of("get" + wanted, wanted)) {
            for (Executable getter : Members.named(name, members.methodsOf(typeOf(owner)))) {
                if (getter.getParameterCount() == 0) return call(holder, List.of(getter), List.of(), List.of());
            }
        }
        if (field != null) return field.get(holder);
        throw missing("field", wanted, typeOf(owner), List.of(), List.of());
    }

    private Object writeField(Object owner, String wanted, Object value) throws ReflectiveOperationException, Refusal {
        Field field = Members.field(typeOf(owner), wanted);
        if (field == null) throw missing("field", wanted, typeOf(owner), List.of(), List.of());
        field.set(owner instanceof Class ? null : owner, Fit.forField(value, field));
        return null;
    }

    private static Object itemOf(Object owner, Object key) {
        if (owner instanceof Map<?, ?> map) return map.get(key);
        List<?> items = owner instanceof String text ? Arrays.asList(text.split("")) : Fit.itemsOf(owner);
        int index = (Integer) key;
        return items.get(index < 0 ? items.size() + index : index);
    }

    private static Object builtin(String wanted, Object value) {
        if (wanted.equals("str")) return String.valueOf(value);
        if (wanted.equals("len")) {
            return value instanceof String text ? text.length() : value instanceof Map<?, ?> map ? map.size() : Fit.itemsOf(value).size();
        }
        System.out.println(value);
        return null;
    }

    private static Map<Object, Object> mapOf(List<Object> pairs) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Object pair : pairs) map.put(((List<?>) pair).get(0), ((List<?>) pair).get(1));
        return map;
    }

    private static String variableIn(Object expression) {
        return expression instanceof Map<?, ?> form && form.get("kind").equals("variable") ? (String) form.get("text") : null;
    }

    private static Class<?> typeOf(Object owner) {
        return owner instanceof Class<?> type ? type : owner.getClass();
    }

    private static Refusal missing(String what, String wanted, Class<?> owner, List<Executable> others, List<Object> given) {
        List<String> fitting = new ArrayList<>();
        for (Executable other : others) {
            boolean isOwn = !other.getDeclaringClass().getModule().isNamed() && !other.getName().equals("main");
            if (isOwn && new Fit(other, given).isBetterThan(null)) fitting.add(Members.nameOf(other));
        }
        return new Refusal("{\"kind\":\"missing\",\"what\":\"" + what + "\",\"name\":" + Json.quote(wanted)
                + ",\"owner\":" + Json.quote(owner == null ? "" : owner.getSimpleName()) + ",\"fitting\":" + Json.quote(fitting) + "}");
    }

    private static Refusal unfit(Executable target) {
        List<String> types = new ArrayList<>();
        for (Type type : Fit.parametersOf(target)) types.add(type.getTypeName().replaceAll("(\\w+[.$])+", ""));
        return new Refusal("{\"kind\":\"unfit\",\"name\":" + Json.quote(Members.nameOf(target))
                + ",\"takes\":" + Json.quote(String.join(", ", types)) + "}");
    }
}
