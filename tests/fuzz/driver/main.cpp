// libFuzzer's entry points. PALESTRA_FUZZ_TARGET names the target.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include "core/common/random.hpp"
#include "tests/fuzz/targets/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

using namespace palestra;
using Target = void (*)(std::string_view);

Target chosen_target() {
  const std::map<std::string_view, Target> targets{
      {"dna", fuzz::dna},          {"journal", fuzz::journal},   {"battlesnake", fuzz::battlesnake_files},
      {"lists", fuzz::lists},      {"hardware", fuzz::hardware}, {"protocol", fuzz::protocol},
      {"replay", fuzz::replay},    {"scenario", fuzz::scenario}, {"world", fuzz::world},
      {"saved", fuzz::saved_world}};
  const char* const name = std::getenv("PALESTRA_FUZZ_TARGET");
  const auto found = targets.find(name == nullptr ? "" : name);
  fuzz::require(found != targets.end(), "PALESTRA_FUZZ_TARGET names a target");
  return found->second;
}

/// The run of characters around `at` that holds none of `stops`.
std::string_view run_around(std::string_view text, std::size_t at, std::string_view stops) {
  const std::size_t start = text.substr(0, at).find_last_of(stops) + 1;
  return text.substr(start, text.find_first_of(stops, at) - start);
}

/// Changing bytes nearly always breaks JSON, or a word of DNA. This changes a whole number, word or line.
std::string with_a_part_changed(std::string_view text, Random& random) {
  constexpr std::string_view punctuation = " \n\",:[]{}";
  constexpr std::array<std::string_view, 16> edges{"0",     "-1",         "0.5",   "1e-30", "16",    "200",
                                                   "255",   "999",        "1000",  "1256",  "32000", "-32000",
                                                   "32767", "2147483647", "1e300", "null"};
  const auto anywhere = [&] { return static_cast<std::size_t>(random.below(static_cast<int>(text.size()))); };
  std::string_view old_part;
  std::string new_part;
  if (const int kind = random.below(8); kind < 4) {
    old_part =
        run_around(text, std::min(text.find_first_of("0123456789", anywhere()), text.size()), punctuation);
    new_part = kind < 2 ? std::to_string(random.below(12)) : std::string(edges[random.below(edges.size())]);
  } else if (kind < 6) {
    old_part = run_around(text, anywhere(), punctuation);
    new_part = run_around(text, anywhere(), punctuation);
  } else {
    old_part = run_around(text, anywhere(), "\n");
    new_part = run_around(text, anywhere(), "\n");
    if (kind == 7) new_part.append("\n").append(old_part);
  }
  return std::string(text).replace(old_part.data() - text.data(), old_part.size(), new_part);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target target = chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  Random random(seed);
  if (size == 0 || random.below(3) == 0) return LLVMFuzzerMutate(data, size, max_size);
  const std::string changed = with_a_part_changed({reinterpret_cast<const char*>(data), size}, random);
  return changed.copy(reinterpret_cast<char*>(data), max_size);
}
