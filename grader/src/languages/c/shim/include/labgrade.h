/*
 * What the code that c/calls/glue.ts adds to a student's file needs of the shim. It is compiled in the student's
 * dialect and before their own includes, so it includes nothing, and its C is plain C89.
 */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

enum labgrade_kind {
    LABGRADE_NOTHING,
    LABGRADE_BOOLEAN,
    LABGRADE_CHARACTER,
    LABGRADE_INTEGER,
    LABGRADE_UNSIGNED,
    LABGRADE_FLOAT,
    LABGRADE_DECIMAL,
    LABGRADE_TEXT,
    LABGRADE_LIST,
    /* Of JSON. Its items are its keys and values in turn. */
    LABGRADE_OBJECT
};

typedef struct labgrade_value {
    enum labgrade_kind kind;
    /* Numbers and booleans have both. */
    long long whole;
    double decimal;
    char *text;
    struct labgrade_value **items;
    unsigned long count;
} labgrade_value;

typedef struct {
    /* Of the innermost elements. */
    enum labgrade_kind kind;
    unsigned long size;
    /* 1 for an array or a string, 2 for an array of those. */
    int depth;
    /* Of a row, where the rows lie side by side: -1 if it varies. It is 0 where each has a pointer. */
    long width;
    /* A std::vector or a std::string. Its slot is a labgrade_value, which the glue converts. */
    int is_container;
} labgrade_type;

typedef struct labgrade_function {
    const char *name;
    /* Its parameters as the student wrote them. */
    const char *takes;
    /* See c/calls/plans.ts. They are separated by spaces. */
    const char *plans;
    /* Of what it returns, and then of each parameter. */
    const labgrade_type *types;
    /* NULL if the grader cannot call it. */
    void (*call)(void **, void *);
} labgrade_function;

void labgrade_register(const labgrade_function *);
void labgrade_try(const labgrade_function *, void **, void *);
void labgrade_note_thrown(const char *, const char *);

void labgrade_load(labgrade_value *, enum labgrade_kind, unsigned long, const void *);
void labgrade_load_text(labgrade_value *, const char *, unsigned long);
void labgrade_store(const labgrade_value *, enum labgrade_kind, unsigned long, void *);
void labgrade_empty(labgrade_value *);
labgrade_value *labgrade_append(labgrade_value *);
labgrade_value *labgrade_item(const labgrade_value *, unsigned long);

#ifdef __cplusplus
}

/* The innermost elements are of the kind that `type` gives. An int as the last argument prefers a container. */
template <class Item>
void labgrade_unpack(const labgrade_value *from, const labgrade_type &type, Item &to, long) {
    labgrade_store(from, type.kind, sizeof to, &to);
}

template <class List>
auto labgrade_unpack(const labgrade_value *from, const labgrade_type &type, List &to, int) -> decltype(to.clear()) {
    to.reserve(from->count);
    for (unsigned long nth = 0; nth < from->count; nth++) {
        typename List::value_type item;
        labgrade_unpack(labgrade_item(from, nth), type, item, 0);
        to.push_back(item);
    }
}

template <class Item>
void labgrade_pack(labgrade_value *to, const labgrade_type &type, const Item &from, ...) {
    labgrade_load(to, type.kind, sizeof from, &from);
}

template <class Text>
auto labgrade_pack(labgrade_value *to, const labgrade_type &, const Text &from, int) -> decltype(void(from.c_str())) {
    labgrade_load_text(to, from.c_str(), from.size());
}

template <class List>
auto labgrade_pack(labgrade_value *to, const labgrade_type &type, const List &from, long)
    -> decltype(void(from.size())) {
    labgrade_empty(to);
    for (const typename List::value_type &item : from) labgrade_pack(labgrade_append(to), type, item, 0);
}
#endif
