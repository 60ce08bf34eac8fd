#pragma once

#include <span>
#include <string>
#include <string_view>

#include <emscripten/val.h>

// The way out to the TypeScript in web/. Its program.ts lists every call that goes in either direction.

namespace tetris::browser {

using emscripten::val;

/// The page's functions, or in a Worker the Worker's.
inline val glue() { return val::module_property("glue"); }

/// A Uint8Array over our own memory. It is good only until we next allocate.
template <class Range>
val view_of(const Range& values) {
    const auto bytes = std::as_bytes(std::span(values));
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

/// From a Uint8Array. Embind's own way to a string would copy it twice.
inline std::string bytes_in(const val& array) {
    std::string bytes(array["length"].as<std::size_t>(), '\0');
    view_of(bytes).call<void>("set", array);
    return bytes;
}

/// Ends a job that needs an answer which the browser can give only later. The Worker waits for that, and then runs the
/// job again from its start, which is safe because a job changes nothing but its result. It is no `std::exception`, so
/// that nothing on the way takes it for a failure.
struct NotYet {};

/// Calls one of the Worker's slow functions. Throws `NotYet` until it has finished.
template <class... Arguments>
val awaited(const char* function, Arguments&&... arguments) {
    val answer = glue().call<val>(function, std::forward<Arguments>(arguments)...);
    if (answer.isUndefined()) throw NotYet();
    return answer;
}

}  // namespace tetris::browser
