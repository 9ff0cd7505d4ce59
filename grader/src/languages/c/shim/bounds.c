/* The compiler calls these when a check of -fsanitize=bounds, null or the like has failed. */
#include "shim.h"

#include <stdio.h>

struct type {
    uint16_t kind;
    /* Twice the logarithm of its bits, and 1 more if it is signed. */
    uint16_t width_and_sign;
    char name[];
};

struct site {
    struct labgrade_place place;
    const struct type *types[2];
};

static long long number_of(const struct type *type, uintptr_t bits) {
    int unused = 64 - (1 << (type->width_and_sign >> 1));
    return type->width_and_sign & 1 && unused > 0 ? (long long)(bits << unused) >> unused : (long long)bits;
}

void __ubsan_handle_out_of_bounds(const struct site *site, uintptr_t bits) {
    labgrade_known_place = &site->place;
    long long index = number_of(site->types[1], bits), length;
    if (labgrade_is_unset(&index, sizeof(int))) labgrade_used_unset("took its index from");
    if (sscanf(site->types[0]->name, "%*[^[][%lld]", &length) == 1 && length > 0)
        labgrade_crash("it used the index %lld in an array whose indexes are 0 to %lld", index, length - 1);
    labgrade_crash("it used the index %lld, which is outside an array", index);
}

void __ubsan_handle_vla_bound_not_positive(const struct site *site, uintptr_t bits) {
    long long length = number_of(site->types[0], bits);
    /* An array of no elements does no harm. */
    if (length == 0) return;
    labgrade_known_place = &site->place;
    labgrade_crash("it made an array of %lld elements", length);
}

void __ubsan_handle_type_mismatch_v1(const struct site *site) {
    labgrade_known_place = &site->place;
    labgrade_crash("it used a pointer that is NULL");
}

void __ubsan_handle_divrem_overflow(const struct site *site) {
    labgrade_known_place = &site->place;
    labgrade_crash("it divided by 0");
}

void __ubsan_handle_load_invalid_value(const struct site *site, uintptr_t bits) {
    if ((uint8_t)bits != UNSET_BYTE) return;
    labgrade_known_place = &site->place;
    labgrade_used_unset("used");
}
