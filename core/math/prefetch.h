#pragma once

#include <cstddef>

namespace bouncelab {

/// Starts bringing an object into the cache. In a crowd each event belongs to balls whose data
/// have long left it, and waiting for them one after another would take a third of the time.
template <class Object>
void prefetch([[maybe_unused]] const Object& object) {
#ifdef __GNUC__
    constexpr std::size_t line = 64;
    for (std::size_t offset = 0; offset < sizeof(Object); offset += line) {
        __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
    }
#endif
}

} // namespace bouncelab
