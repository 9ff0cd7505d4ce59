package labgrade;

import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;

/** What `new GregorianCalendar` makes, and the forms of `Calendar.getInstance`. */
@SuppressWarnings("this-escape")
public class GregorianCalendar extends java.util.GregorianCalendar {
    private static final long serialVersionUID = 1;

    public GregorianCalendar() {
        this(TimeZone.getDefault());
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, Locale.getDefault(Locale.Category.FORMAT));
    }

    public GregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        setTimeInMillis(Clock.millis());
    }

    public GregorianCalendar(int year, int month, int day) {
        super(year, month, day);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        super(year, month, day, hour, minute);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(year, month, day, hour, minute, second);
    }

    public static Calendar now() {
        return now(TimeZone.getDefault());
    }

    public static Calendar now(TimeZone zone) {
        return now(zone, Locale.getDefault(Locale.Category.FORMAT));
    }

    public static Calendar now(Locale locale) {
        return now(TimeZone.getDefault(), locale);
    }

    public static Calendar now(TimeZone zone, Locale locale) {
        Calendar calendar = Calendar.getInstance(zone, locale);
        calendar.setTimeInMillis(Clock.millis());
        return calendar;
    }
}
