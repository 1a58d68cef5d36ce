// The figures E01 to E09 are those of docs/evolution-rules.md.
#include <set>

#include "core/darwin/dna/writer.hpp"
#include "core/darwin/world/free.hpp"
#include "tests/core/darwin/free_lab.hpp"

namespace palestra::darwin {
namespace {

const std::string mutating = R"({"mutations":true, "width":3000, "height":3000})";

std::string padded_to(int tokens, std::string text) {
  for (int size = dna_of(text).genome->size(); size < tokens; ++size) text += " 7";
  return text;
}

/// The children of a parent that is put back as it was after each birth.
struct Brood {
  Brood(const std::string& settings, const std::string& command, int tokens, int births = 20'000,
        const Heredity& heredity = {}) {
    FreeLab lab(settings);
    Bot& parent = lab.add(padded_to(tokens, "start 50 " + command + " store stop"));
    parent.heredity = heredity;
    const Bot original = parent;
    for (int i = 0; i < births; ++i) {
      parent = original;
      lab.step();
      REQUIRE(lab.living.size() == 2);
      const Bot& child = lab.bots[1];
      const int count = child.heredity.mutations - parent.heredity.mutations;
      percent_changed += count > 0 ? 100.0 / births : 0;
      mean_count += 1.0 * count / births;
      mean_growth += 1.0 * (child.genome->size() - tokens) / births;
      last = child.heredity;
      lab.remove(std::array{1}, Death::culled);
    }
  }

  double percent_changed = 0;
  double mean_count = 0;
  double mean_growth = 0;
  Heredity last;
};

TEST_CASE("E01 and E03: births change 1 in 62 of 20 tokens, and 1 in 10 of 100") {
  CHECK_BETWEEN(Brood(mutating, ".repro", 20).percent_changed, 1.5, 2.3);
  CHECK_BETWEEN(Brood(mutating, ".repro", 100).percent_changed, 8.6, 10.3);
}

TEST_CASE("E02 and E05: .mrepro mutates ten times as often, unless the world's switch is off") {
  CHECK_BETWEEN(Brood(mutating, ".mrepro", 20).percent_changed, 16.5, 19);
  CHECK(Brood(R"({"width":3000, "height":3000})", ".mrepro", 20, 2000).percent_changed == 0);
  const Brood brood(mutating, ".mrepro", 100);
  CHECK_NEAR(brood.percent_changed, 62.7, 1.5);
  CHECK_NEAR(brood.mean_count, 0.984, 0.03);
  CHECK_NEAR(brood.mean_growth, -0.597, 0.06);
  CHECK(brood.last.generation == 1);
}

TEST_CASE(".mrepro overrules a bot's own switch and its rates of 0, and leaves both as they were") {
  const Heredity off{.rates = {}, .mutates = false};
  CHECK(Brood(mutating, ".repro", 100, 500, off).percent_changed == 0);
  const Brood brood(mutating, ".mrepro", 100, 2000, off);
  CHECK_NEAR(brood.mean_count, 0.49, 0.05);
  CHECK(brood.last.rates == MutationRates{});
  CHECK(!brood.last.mutates);
}

/// How many visits in life count a mutation, in a bot that is then put back as it was.
int visits_that_mutate(const std::string& settings, int age, int visits, bool of_dna) {
  FreeLab lab(settings);
  Bot& bot = lab.add(padded_to(100, idle));
  bot.age = age;
  const GenomePtr genome = bot.genome;
  int count = 0;
  for (int i = 0; i < visits; ++i) {
    mutate_in_life(lab, bot);
    if (bot.heredity.mutations == 0) continue;
    count += (bot.genome != genome) == of_dna ? 1 : 0;
    bot.genome = genome;
    bot.heredity = {};
  }
  return count;
}

TEST_CASE("E04: 100 tokens take a point strike every 50000 cycles") {
  CHECK_NEAR(2e7 / visits_that_mutate(mutating, 1, 20'000'000, true), 50'000, 10'000);
}

TEST_CASE("E08: at 32 times the rate, ten million bot-cycles bring 640 deltas") {
  const std::string settings = R"({"mutations":true, "mutation_multiplier":32})";
  CHECK_NEAR(visits_that_mutate(settings, 0, 10'000'000, false), 640, 96);
}

TEST_CASE("E06: a point strike changes 2.48 tokens") {
  Random random(1);
  const std::vector<Token> original = dna_of(padded_to(100, idle)).genome->tokens;
  double count = 0;
  for (int i = 0; i < 10'000; ++i) {
    std::vector<Token> tokens = original;
    count += strike(tokens, random);
  }
  CHECK_NEAR(count / 10'000, 2.48, 0.05);
}

TEST_CASE("E07: the number 100 moves by 41.6, or becomes one of the eight other classes") {
  Random random(1);
  std::array<double, 9> by_class{};
  double moved = 0;
  double near = 0;
  constexpr std::array last_of_class{Op::number,    Op::read,        Op::over,
                                     Op::debugbool, Op::shift_right, Op::not_within,
                                     Op::overbool,  Op::negstore,    Op::stop};
  for (int i = 0; i < 100'000; ++i) {
    const Token token = changed_token({Op::number, 100}, random);
    ++by_class.at(std::lower_bound(last_of_class.begin(), last_of_class.end(), token.op) -
                  last_of_class.begin());
    if (token.op != Op::number) continue;
    moved += std::abs(token.value - 100);
    near += std::abs(token.value - 100) <= 10 ? 1 : 0;
  }
  CHECK_NEAR(by_class[0] / 1000, 80, 1);
  CHECK_NEAR(moved / by_class[0], 41.6, 1);
  CHECK_NEAR(100 * near / by_class[0], 46.1, 1);
  for (const double count : std::span(by_class).subspan(1)) CHECK_NEAR(count / 1000, 2.5, 0.3);
}

TEST_CASE("a change of class keeps a token's value, and a change of value stays in its class") {
  const auto recast = [](const std::string& word, Op like) {
    return words_of(std::array{recast_token(dna_of(word).genome->tokens[0], like)});
  };
  CHECK(recast("50", Op::store) == "ceilstore");
  CHECK(recast("*.eye5", Op::stop) == "cond");
  CHECK(recast("stop", Op::read) == "*4");
  CHECK(recast("store", Op::number) == "1");
  CHECK(recast("debugbool", Op::number) == "14");
  CHECK(recast("0", Op::less) == "<");
  CHECK(recast("-9", Op::less) == ">=");

  Random random(1);
  std::set<Op> arisen;
  Token token;
  for (int i = 0; i < 20'000; ++i) arisen.insert((token = changed_token(token, random)).op);
  CHECK(arisen.size() == words().size() - 3);
  for (const Op never : {Op::end, Op::debugint, Op::debugbool}) CHECK(arisen.count(never) == 0);
}

TEST_CASE("a reversal and a deletion stop at the ends") {
  const std::vector<Token> original = dna_of("start 10 .up store stop").genome->tokens;
  std::vector<Token> tokens = original;
  CHECK(!reverse_around(tokens, 0, 6));
  CHECK(reverse_around(tokens, 2, 3));
  CHECK(words_of(tokens) == "start store 1 10 stop");
  tokens = original;
  delete_from(tokens, 3, 3);
  CHECK(words_of(tokens) == "start 10 1");
}

TEST_CASE("the highest rate neither overfills the longest DNA nor trips on the shortest") {
  Random random(1);
  const MutationRates only_insertion{0, 0, 0, 1};
  std::vector<Token> tokens(max_dna_words - 20);
  mutate_at_birth(tokens, only_insertion, 1e6, false, random);
  CHECK(tokens.size() + 1 == max_dna_words);
  for (int size = 0; size < 6; ++size) {
    tokens = std::vector<Token>(size);
    CHECK(mutate_at_birth(tokens, default_rates, 1e6, true, random) >= 2 * size);
  }
}

TEST_CASE("E09: mutants are written, and load to the same tokens and pedigree") {
  Random random(1);
  const Dna founder = dna_of(testing::read_source_file("web/bots/champion.txt"));
  for (int i = 0; i < 1000; ++i) {
    std::vector<Token> tokens = founder.genome->tokens;
    tokens.resize(random.below(150));
    mutate_at_birth(tokens, default_rates, 1 + i, false, random);
    const Dna loaded = load_dna(write_genome(tokens, {i, 3, "a tag"}), "mutant");
    REQUIRE(words_of(loaded.genome->tokens) == words_of(tokens));
    const Pedigree pedigree = read_pedigree(loaded.text);
    REQUIRE((pedigree.generation == i && pedigree.mutations == 3 && pedigree.tag == "a tag"));
  }
}

TEST_CASE("E09: a wrong hash resets the counts, and a missing one leaves them") {
  const std::string lines = "'#generation: 2\n'#mutations: 1\nstart 12 .up store stop\n\n";
  const std::string hash = "]W5k!!<Sz%^!,7rBoU-8";
  CHECK(pedigree_hash(lines) == hash);
  CHECK(read_pedigree(lines).generation == 2);
  CHECK(read_pedigree(lines + "'#hash: " + hash).mutations == 1);
  CHECK(read_pedigree("' Edited.\n" + lines + "'#hash: " + hash).generation == 0);
}

TEST_CASE("only an address is written by name, and a read is never reduced") {
  const std::string text = write_genome(dna_of("start 1 1 store *505 *1505 *-7 stop").genome->tokens, {});
  CHECK(testing::contains(text, "1 .up store\n  *.eye5 *1505 *-7\nstop\n"));
}

TEST_CASE("a mutant has a new signature, colour and subspecies, and founds a species at the sixth of 56") {
  FreeLab lab(R"({"mutations":true, "mutation_multiplier":5000, "fork_percent":10})");
  Bot& bot = lab.add(padded_to(55, idle));
  bot.heredity.rates = {0, 50};
  const Heredity before = bot.heredity;
  lab.run_until(1000, [&] { return bot.heredity.mutations > 0; });
  CHECK(bot.heredity.subspecies == 1);
  CHECK(bot.heredity.color != before.color);
  CHECK(bot.heredity.rates[1] != 50);

  bot.heredity.rates = {};
  bot.heredity.mutations = 5;
  lab.step();
  CHECK(lab.species.size() == 1);
  bot.heredity.mutations = 6;
  lab.step();
  REQUIRE(lab.species.size() == 2);
  CHECK((bot.species == 1 && bot.heredity.mutations == 0 && lab.species[1].fork == 1));
  // An extinct fork leaves the list, and the founders' species does not.
  bot.heredity.mutations = 6;
  lab.step();
  CHECK((lab.species.size() == 2 && lab.species[1].fork == 2 && lab.species[0].alive == 0));

  Bot& watcher = lab.add(padded_to(20, "*.eye5 *.eye5 *.eye5 *.eye5 *.eye5"), Lab::ahead(2000));
  watcher.heredity.rates = {1};
  CHECK(lab.run_until(5000, [&] { return watcher.memory[cell::myeye] != 5; }));
}

}  // namespace
}  // namespace palestra::darwin
