#include "tests/core/darwin/random_dna.hpp"

#include <initializer_list>

#include <fmt/core.h>

#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/dna/words.hpp"

namespace palestra::darwin {
namespace {

template <typename Item>
Item one_of(Random& random, std::initializer_list<Item> items) {
  return items.begin()[random.below(static_cast<int>(items.size()))];
}

std::string word_between(Random& random, Op first, Op last) {
  return std::string(
      words()[static_cast<int>(first) + random.below(static_cast<int>(last) - static_cast<int>(first) + 1)]
          .name);
}

/// Few cells, so that reads meet stores.
int random_number(Random& random) {
  return random.below(3) > 0 ? random.below(7) - 1
                             : one_of(random, {341, 481, 1000, 1002, 32000, -32768, 32767, 20011, -77});
}

std::string random_word(Random& random, int plenty) {
  const int kind = random.below(100 + plenty);
  if (kind < 6) return word_between(random, Op::cond, Op::stop);
  if (kind < 10) return "start";
  if (kind < 20) return "store";
  if (kind < 26) return word_between(random, Op::store, Op::negstore);
  if (kind < 38) return word_between(random, Op::less, Op::not_within);
  if (kind < 48) return word_between(random, Op::both, Op::overbool);
  if (kind < 62) return word_between(random, Op::add, Op::over);
  if (kind < 70) return word_between(random, Op::angle, Op::shift_right);
  return (kind % 2 == 0 ? "*" : "") + std::to_string(random_number(random));
}

std::string random_command(Random& random) {
  const auto any_command = [&] {
    while (true) {
      const Sysvar& sysvar = sysvars()[random.below(static_cast<int>(sysvars().size()))];
      if (sysvar.role != SysvarRole::sense || random.below(8) == 0) return sysvar.name;
    }
  };
  const char* const value = one_of(random, {"1", "-1", "2", "50", "99", "-300", "32000", "-32000", "1256 rnd",
                                            "200 rnd 100 sub", "*.eye5", "*.refvel", "*.nrg", "*.thisgene"});
  switch (random.below(14)) {
    case 0: return "50 .repro store 300 .aimdx store";
    case 1: return fmt::format("{} .shootval store 10 rnd 8 sub .shoot store", value);
    case 2: return "3 rnd .tie store";
    case 3: return fmt::format("{} .tieval store 12 rnd 7 sub .tieloc store *.tiepres .tienum store", value);
    case 4: return "*.genes rnd .mkvirus store 30 .vshoot store";
    case 5: return "-8 .shoot store 30 .sexrepro store";
    case 6: return "60 .up store";
    case 7: return fmt::format("{} 3 rnd .sharenrg add store", value);
    case 8: return fmt::format("{} 18 rnd .eye1dir add store", value);
    default: return fmt::format("{} .{} store", value, any_command());
  }
}

}  // namespace

std::string random_words(Random& random, int count) {
  const int plenty = one_of(random, {0, 20, 60});
  std::string text = "start ";
  for (int i = 0; i < count; ++i) {
    const int repeats = random.below(60) == 0 ? 95 + random.below(15) : 1;
    std::string phrase = random_word(random, plenty);
    if (repeats > 1) phrase += " " + random_word(random, plenty);
    for (int copy = 0; copy < repeats; ++copy) text += phrase + " ";
  }
  return text;
}

std::string random_bot(Random& random) {
  std::string text;
  for (int genes = 4 + random.below(14); genes > 0; --genes) {
    const int rarity = one_of(random, {0, 1, 5, 30});
    text += fmt::format("cond {} rnd 0 = start {} stop\n", rarity, random_command(random));
  }
  return text + random_words(random, random.below(20));
}

}  // namespace palestra::darwin
