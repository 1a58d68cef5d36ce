#include "core/darwin/dna/native_code.hpp"

#if defined(__x86_64__) && defined(__linux__)
#include <cstring>

#include <sys/mman.h>

#include "core/darwin/dna/x86.hpp"

namespace palestra::darwin {
namespace {

std::atomic<int> translations = 0;
std::atomic<std::size_t> translated_bytes = 0;

}  // namespace

NativeCode::~NativeCode() {
  if (bytes_ == 0) return;
  munmap(reinterpret_cast<void*>(entry_.load()), bytes_);
  --translations;
  translated_bytes -= bytes_;
}

NativeCode::Entry NativeCode::count_run(const Program& program, int runs_before_translation) {
  if (runs_.fetch_add(1, std::memory_order_relaxed) < runs_before_translation) return nullptr;
  if (translations >= max_translations || translated_bytes >= max_bytes) {
    // Other genomes die out, so there may be room after as many runs again.
    runs_ = 0;
    return nullptr;
  }
  if (tried_.exchange(true)) return nullptr;
  const std::vector<std::uint8_t> code = translate_to_x86(program);
  // The memory is never writable and executable at once.
  void* const place = mmap(nullptr, code.size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (place == MAP_FAILED) return nullptr;
  std::memcpy(place, code.data(), code.size());
  if (mprotect(place, code.size(), PROT_READ | PROT_EXEC) != 0) {
    munmap(place, code.size());
    return nullptr;
  }
  ++translations;
  bytes_ = code.size();
  translated_bytes += bytes_;
  entry_.store(reinterpret_cast<Entry>(place), std::memory_order_release);
  return reinterpret_cast<Entry>(place);
}

}  // namespace palestra::darwin
#else
namespace palestra::darwin {

NativeCode::~NativeCode() = default;

NativeCode::Entry NativeCode::count_run(const Program& /*program*/, int /*runs_before_translation*/) {
  tried_ = true;
  return nullptr;
}

}  // namespace palestra::darwin
#endif
