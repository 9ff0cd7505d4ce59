package labgrade;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.ZoneId;

/** The `now` of each class in java.time. */
public final class Now {
    private Now() {}

    public static LocalDate localDate() {
        return LocalDate.now(Clock.systemDefaultZone());
    }

    public static LocalDate localDate(ZoneId zone) {
        return LocalDate.now(Clock.system(zone));
    }

    public static LocalDateTime localDateTime() {
        return LocalDateTime.now(Clock.systemDefaultZone());
    }

    public static LocalDateTime localDateTime(ZoneId zone) {
        return LocalDateTime.now(Clock.system(zone));
    }

    public static LocalTime localTime() {
        return LocalTime.now(Clock.systemDefaultZone());
    }

    public static LocalTime localTime(ZoneId zone) {
        return LocalTime.now(Clock.system(zone));
    }

    public static MonthDay monthDay() {
        return MonthDay.now(Clock.systemDefaultZone());
    }

    public static MonthDay monthDay(ZoneId zone) {
        return MonthDay.now(Clock.system(zone));
    }

    public static OffsetDateTime offsetDateTime() {
        return OffsetDateTime.now(Clock.systemDefaultZone());
    }

    public static OffsetDateTime offsetDateTime(ZoneId zone) {
        return OffsetDateTime.now(Clock.system(zone));
    }

    public static OffsetTime offsetTime() {
        return OffsetTime.now(Clock.systemDefaultZone());
    }

    public static OffsetTime offsetTime(ZoneId zone) {
        return OffsetTime.now(Clock.system(zone));
    }

    public static Year year() {
        return Year.now(Clock.systemDefaultZone());
    }

    public static Year year(ZoneId zone) {
        return Year.now(Clock.system(zone));
    }

    public static YearMonth yearMonth() {
        return YearMonth.now(Clock.systemDefaultZone());
    }

    public static YearMonth yearMonth(ZoneId zone) {
        return YearMonth.now(Clock.system(zone));
    }

    public static ZonedDateTime zonedDateTime() {
        return ZonedDateTime.now(Clock.systemDefaultZone());
    }

    public static ZonedDateTime zonedDateTime(ZoneId zone) {
        return ZonedDateTime.now(Clock.system(zone));
    }
}
