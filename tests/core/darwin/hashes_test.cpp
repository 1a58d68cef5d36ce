// The same seed must give the same bits natively and in WebAssembly, with and without SIMD, in every release.
// If a change of the rules is meant to move these, raise engine_version with them.
#include "core/darwin/match.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

const std::string pinned_hunter = R"(
cond *.robage 0 = start 300 .eye1width store 500 .eye9dir store 400 .aimdx store stop
cond *.eye5 0 = *.refeye *.myeye = or start 8 .up store 90 rnd *.eye1 sgn mult .aimsx store stop
cond *.eye5 0 > *.refeye *.myeye != start
  *.refxpos *.refypos angle .setaim store *.refxpos *.refypos dist sqr .up store
  5 rnd 6 sub .shoot store 9 .shootval store 9 .mkvenom store stop
cond *.nrg 4500 > start 40 .repro store 100 .strbody store 2 .mkvirus store 20 .vshoot store stop)";

const std::string pinned_colony = R"(
cond *.robage 0 = start 2000 .mkchlr store stop
cond *.eye5 30 > *.numties 3 < start 2 rnd .tie store -8 .shoot store stop
start *.timer sin 2000 div .dx store 7 .aimsx store 9 .mkpoison store 3 .mkshell store 5 .mkslime store
  50 .sharenrg store 40 .sharechlr store 314 .fixang store 30 .sexrepro store stop
cond *.trefeye *.myeye != start -1 .tieloc store -500 .tieval store stop
cond *.nrg 2500 > start 50 .repro store stop)";

TEST_CASE("a whole match has the same hashes everywhere") {
  const MatchSettings settings{.max_bots = 40, .max_cycles = 600, .wins = 2};
  const MatchResult result = play_match({settings, {dna_of(pinned_hunter), dna_of(pinned_colony)}, 7});
  std::string hashes;
  for (const RoundResult& round : result.rounds) hashes += hash_text(round.hash) + " ";
  CHECK(hashes == "448570eb081e47dc b80a39224aa94ebc ");
}

}  // namespace
}  // namespace palestra::darwin
