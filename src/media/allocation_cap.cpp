#include "media/allocation_cap.hpp"

#include <mutex>

#include <SDL_stdinc.h>

namespace tetris {

namespace {

// SDL's hook takes no context, so these cannot be members.
thread_local AllocationCap* active_cap = nullptr;
SDL_malloc_func original_malloc = nullptr;

void* SDLCALL capped_malloc(std::size_t bytes) {
    return active_cap == nullptr || active_cap->allows(bytes) ? original_malloc(bytes) : nullptr;
}

void install_hook() {
    SDL_calloc_func calloc = nullptr;
    SDL_realloc_func realloc = nullptr;
    SDL_free_func free = nullptr;
    SDL_GetMemoryFunctions(&original_malloc, &calloc, &realloc, &free);
    SDL_SetMemoryFunctions(capped_malloc, calloc, realloc, free);
}

}  // namespace

AllocationCap::AllocationCap(std::size_t most_bytes) : most_bytes_(most_bytes) {
    static std::once_flag installed;
    std::call_once(installed, install_hook);
    active_cap = this;
}

AllocationCap::~AllocationCap() { active_cap = nullptr; }

bool AllocationCap::allows(std::size_t bytes) {
    was_hit_ = was_hit_ || bytes > most_bytes_;
    return bytes <= most_bytes_;
}

}  // namespace tetris
