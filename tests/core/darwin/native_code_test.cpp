#include "core/darwin/dna/native_code.hpp"

#include <deque>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/dna/x86.hpp"
#include "tests/support/testing.hpp"

#if defined(__x86_64__) && defined(__linux__)
namespace palestra::darwin {
namespace {

/// Requires that the copy which finds no room is translated once another has gone, and gives how many fitted.
std::size_t copies_that_fit(const Program& program) {
  std::deque<NativeCode> copies(1);
  while (copies.back().entry_for(program, 0) != nullptr) {
    REQUIRE(copies.size() <= NativeCode::max_translations);
    copies.emplace_back();
  }
  REQUIRE(copies.size() > 1);
  copies.pop_front();
  CHECK((copies.back().entry_for(program, 0) != nullptr));
  return copies.size();
}

TEST_CASE("native code is limited in count and in bytes, and a genome that found no room tries again") {
  CHECK(copies_that_fit(load_dna("start 1 inc stop", "short").genome->program) > 1000);

  std::string text = "start ";
  for (int i = 0; i < 6000; ++i) text += "*1 *2 div 3 store ";
  const GenomePtr genome = load_dna(text + "stop", "long").genome;
  const std::size_t bytes = translate_to_x86(genome->program).size();
  CHECK((copies_that_fit(genome->program) - 1) * bytes < NativeCode::max_bytes);
}

}  // namespace
}  // namespace palestra::darwin
#endif
