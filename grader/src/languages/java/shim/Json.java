package labgrade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the grader's statements, which are well formed and have no white space. The JDK has no JSON of its own. */
final class Json {
    private final String text;
    private int position;

    private Json(String text) {
        this.text = text;
    }

    static Object read(String text) {
        return new Json(text).value();
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            if (isPlain) quoted.append(letter);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return quoted.append('"').toString();
    }

    static String quote(List<String> texts) {
        List<String> quoted = new ArrayList<>();
        for (String text : texts) quoted.add(quote(text));
        return quoted.toString();
    }

    private Object value() {
        if (takes('"')) return string();
        if (takes('[')) {
            List<Object> items = new ArrayList<>();
            while (!takes(']')) {
                items.add(value());
                takes(',');
            }
            return items;
        }
        if (takes('{')) {
            Map<Object, Object> members = new HashMap<>();
            while (!takes('}')) {
                Object key = value();
                takes(':');
                members.put(key, value());
                takes(',');
            }
            return members;
        }
        int start = position;
        while (",]}".indexOf(text.charAt(position)) == -1) position++;
        return scalar(text.substring(start, position));
    }

    private static Object scalar(String word) {
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
        long number = Long.parseLong(word);
        if (number == (int) number) return (int) number;
        return number;
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        while (!takes('"')) {
            if (!takes('\\')) {
                letters.append(text.charAt(position++));
            } else if (takes('u')) {
                letters.append((char) Integer.parseInt(text.substring(position, position + 4), 16));
                position += 4;
            } else {
                letters.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(text.charAt(position++))));
            }
        }
        return letters.toString();
    }

    private boolean takes(char letter) {
        if (text.charAt(position) != letter) return false;
        position++;
        return true;
    }
}
