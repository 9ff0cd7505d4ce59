package labgrade;

/** What `new Date` makes. */
@SuppressWarnings("deprecation")
public class Date extends java.util.Date {
    private static final long serialVersionUID = 1;

    public Date() {
        super(Clock.millis());
    }

    public Date(long millis) {
        super(millis);
    }

    public Date(String text) {
        super(text);
    }

    public Date(int year, int month, int day) {
        super(year, month, day);
    }

    public Date(int year, int month, int day, int hour, int minute) {
        super(year, month, day, hour, minute);
    }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        super(year, month, day, hour, minute, second);
    }
}
