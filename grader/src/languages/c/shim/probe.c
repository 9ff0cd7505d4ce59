/* Reports the values that a reference compares and calculates. See Grammar.probe in languages/outline.ts. */
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SITES = 10000, MOST_READINGS = 40 };

/* `value` is NaN if it is no number. */
void labgrade_note_probe(int site, int side, double value) {
    static double lefts[SITES];
    static char counts[SITES];
    if (site < 0)
        memset(counts, 0, sizeof counts);
    else if (side == 0)
        lefts[site] = value;
    else if (isfinite(lefts[site] + value) && counts[site] < MOST_READINGS) {
        counts[site]++;
        fprintf(stdout, "@@probe %d %.17g %.17g@@", site, lefts[site], value);
    }
}
