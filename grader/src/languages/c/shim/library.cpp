// Connects the C++ standard library to the shim: its streams, clocks, random numbers and exceptions.
#undef _GNU_SOURCE
#include "shim.h"

#include <chrono>
#include <cstdio>
#include <cstring>
#include <cxxabi.h>
#include <iostream>
#include <random>
#include <thread>

#include "include/labgrade.h"

namespace {

// It keeps no buffer of its own, so that cin and scanf, or cout and printf, can be mixed.
class Console : public std::streambuf {
    int last = EOF;

    int underflow() override { return std::ungetc(std::fgetc(stdin), stdin); }
    int uflow() override { return last = std::fgetc(stdin); }
    int pbackfail(int key) override { return std::ungetc(key == EOF ? last : key, stdin); }
    int overflow(int key) override { return key == EOF ? 0 : std::fputc(key, stdout); }
    int sync() override { return std::fflush(stdout); }

    std::streamsize xsputn(const char *text, std::streamsize length) override {
        labgrade_check_printed(text, length);
        return std::fwrite(text, 1, length, stdout);
    }
};

struct Thrown {
    std::string kind, message;
};

// Of the exception that is being handled.
Thrown describe_exception() {
    const char *kind = abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
    Thrown thrown{kind ? kind : "an exception", ""};
    try {
        throw;
    } catch (const std::exception &error) {
        thrown.message = error.what();
    } catch (const char *text) {
        thrown.message = text;
    } catch (...) {
    }
    return thrown;
}

void on_uncaught() {
    if (!std::current_exception()) labgrade_crash("it called terminate, or left a thread running");
    Thrown thrown = describe_exception();
    labgrade_crash("nothing caught %s: %s", thrown.kind.c_str(), thrown.message.c_str());
}

__attribute__((constructor(102))) void start() {
    static std::ios_base::Init streams;
    Console *console = new Console;
    std::cin.rdbuf(console);
    std::cout.rdbuf(console);
    std::set_terminate(on_uncaught);
}

template <class Clock>
typename Clock::time_point now_on() {
    std::chrono::nanoseconds now(labgrade_nanoseconds(Clock::is_steady));
    return typename Clock::time_point(std::chrono::duration_cast<typename Clock::duration>(now));
}

}  // namespace

void labgrade_try(const labgrade_function *function, void **slots, void *returned) {
    try {
        function->call(slots, returned);
    } catch (...) {
        Thrown thrown = describe_exception();
        labgrade_note_thrown(thrown.kind.c_str(), thrown.message.c_str());
    }
}

// The real one would put other buffers in place of the console.
bool std::ios_base::sync_with_stdio(bool) { return true; }

std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept { return now_on<system_clock>(); }
std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept { return now_on<steady_clock>(); }

#ifdef __GLIBCXX__
std::random_device::result_type std::random_device::_M_getval() { return labgrade_random(); }

namespace std {
// _GLIBCXX_ASSERTIONS calls this, as for an index that is past a vector's size but within its capacity.
void __glibcxx_assert_fail(const char *, int, const char *function, const char *condition) noexcept {
    const char *holder =
        strstr(function, "basic_string") && !strstr(function, "vector") ? "a string" : "a vector or an array";
    if (strstr(condition, "size()")) labgrade_crash("it used an index outside %s", holder);
    if (strstr(condition, "empty()")) labgrade_crash("it took an element from something that is empty");
    labgrade_crash("it broke a rule of the standard library: %s", condition);
}
}  // namespace std
#else
unsigned std::random_device::operator()() { return labgrade_random(); }
void std::this_thread::sleep_for(const std::chrono::nanoseconds &length) { labgrade_pause(length.count()); }
#endif
