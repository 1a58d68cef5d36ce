#include <set>

#include "core/common/text.hpp"
#include "core/darwin/costs.hpp"
#include "core/darwin/dna/heredity.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "tests/core/darwin/lab.hpp"
#include "tests/core/darwin/plain/plain.hpp"

namespace palestra::darwin {
namespace {

std::string refusal_of(const std::string& bytes) {
  return testing::input_error_of([&] { load_dna(bytes, "bot.txt"); });
}

TEST_CASE("the language's 214 cases hold, compiled and token by token") {
  const Json document = Json::parse(testing::read_source_file("tests/core/darwin/dna-cases.json"), "cases");
  const std::vector<JsonView> cases = document.view().items();
  CHECK(cases.size() == 214);
  for (const JsonView& example : cases) {
    INFO(example["name"].text());
    const Dna dna = dna_of(example["dna"].text());
    std::vector<CellValue> presets;
    if (const auto memory = example.find("memory")) {
      for (const auto& entry : memory->members()) {
        presets.push_back({parse_address(entry.first), static_cast<Cell>(entry.second.integer())});
      }
    }
    const Execution run = execute_once(dna, presets, {}, 1);
    for (const auto& entry : example["expect"].members())
      CHECK(run.memory[parse_address(entry.first)] == entry.second.integer());

    Memory memory{};
    dna.genome->publish(memory);
    for (const CellValue& preset : presets) memory[preset.address] = preset.value;
    Random random(1);
    std::uint8_t marks = 0;
    float energy = 0;
    plain::interpret(dna.genome->tokens, {memory, marks, {}, random}, Tariff({}), energy);
    CHECK(memory == run.memory);
    CHECK_NEAR(-energy, run.cost, 0.0001);
    if (const auto cost = example.find("cost")) CHECK_NEAR(run.cost, cost->number(), 0.0001);
  }
}

TEST_CASE("real bots have their published lengths, signatures and costs") {
  struct Row {
    const char* name;
    std::array<int, 5> cells;
    double cost;
  };
  for (const Row& row : {Row{"Animal_Minimalis.", {56, 4, 3, 1, 0}, 0.068},
                         {"Singula Haloculus v2.1", {119, 1, 3, 0, 1}, 0.68},
                         {"Catapiller", {722, 36, 42, 6, 1}, 1.296},
                         {"Martian", {726, 31, 168, 7, 1}, 0.8},
                         {"TieFighters", {2778, 118, 0, 3, 11}, 2.572}}) {
    const std::optional<Dna> dna = community_bot(row.name);
    if (!dna) return;
    const Execution run = execute_once(*dna, {}, {}, 1);
    const Memory& memory = run.memory;
    CHECK(row.cells == std::array<int, 5>{memory[cell::dnalen], memory[cell::genes], memory[cell::myeye],
                                          memory[cell::myshoot], memory[cell::myties]});
    CHECK_NEAR(run.cost, row.cost, 0.0001);
  }
}

TEST_CASE("a file is refused with its name, the line and the cause") {
  using testing::contains;
  CHECK(contains(refusal_of("start\n32768 stop"), "bot.txt: line 2: the number 32768 is outside"));
  CHECK(contains(refusal_of("start stop end\n\n*-32768.6"), "line 3"));
  CHECK(contains(refusal_of("def big 1e99999999999"), "outside"));
  CHECK(refusal_of("start -32768.5 0e999 1e-999 stop") == "no error");
  for (const char* line : {"def", "def x", "default"}) CHECK(contains(refusal_of(line), "def NAME VALUE"));
  std::string definitions;
  for (int i = 0; i < 1000; ++i) definitions += "def x 1\n";
  CHECK(refusal_of(definitions) == "no error");
  CHECK(contains(refusal_of(definitions + "def y 2"), "line 1001: there are more than 1000 definitions"));
  CHECK(contains(refusal_of(" \r\n"), "bot.txt: it is empty"));
  CHECK(contains(refusal_of(std::string("\x7f"
                                        "ELF\x02\x01\0\0\0",
                                        9)),
                 "bot.txt"));
  CHECK(contains(refusal_of(std::string(max_dna_bytes + 1, ' ')), "1 MB"));
}

TEST_CASE("DNA reads the same however it was saved") {
  const std::uint64_t clean = dna_of("def n 5\nstart .n .up store stop").genome->hash;
  const std::string forum =
      "' se\xF1or\rdef\tn\xA0"
      "5\r\nSTART\xA0.n\t.Up Store stop\r\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : forum) wide.append({letter, '\0'});
  for (const std::string& bytes : {forum, wide, "\xEF\xBB\xBF" + decode_text(forum, "")})
    CHECK(dna_of(bytes).genome->hash == clean);
}

TEST_CASE("only the first 32000 words are program") {
  std::string text = "start ";
  for (int i = 0; i < 20000; ++i) text += "60 inc ";
  const Execution run = execute_once(dna_of(text), {}, {}, 1);
  CHECK(run.memory[60] == 15999);
}

TEST_CASE("there are 255 system variables on 247 cells, each with help") {
  std::set<int> addresses;
  for (const Sysvar& sysvar : sysvars()) {
    addresses.insert(sysvar.address);
    CHECK(find_sysvar(sysvar.name) == &sysvar);
    CHECK(sysvar_at(sysvar.address)->address == sysvar.address);
    CHECK(sysvar.help.ends_with('.'));
  }
  CHECK(sysvars().size() == 255);
  CHECK(addresses.size() == 247);
}

TEST_CASE("the league's alga has the signature and the cost that bots expect") {
  CHECK(league_alga().genome->signature == Signature{0, 0, 0, 0, 1});
  CHECK(idle_cost(league_alga()).per_cycle == 0.048);
}

TEST_CASE("crossing two genomes gives each mix of their differences") {
  const GenomePtr mother = dna_of("start 10 .up store stop").genome;
  const GenomePtr father = dna_of("start 20 .up store 5 .dx store stop").genome;
  CHECK_NEAR(genetic_distance(*mother, *father), 5.0 / 17, 1e-9);
  std::set<std::uint64_t> expected;
  for (const char* text :
       {"10 .up store", "20 .up store", "10 .up store 5 .dx store", "20 .up store 5 .dx store"}) {
    expected.insert(dna_of(std::string("start ") + text + " stop").genome->hash);
  }
  GenePool pool;
  Random random(1);
  std::set<std::uint64_t> children;
  for (int i = 0; i < 50; ++i) children.insert(pool.cross(*mother, *father, true, random)->hash);
  CHECK(children == expected);
  CHECK(genetic_distance(*dna_of("2050").genome, *dna_of("2051").genome) == 0);
}

TEST_CASE("the linear alignment pairs what a search of all offsets pairs") {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    std::array<std::vector<int>, 2> strands;
    std::array<std::string, 2> texts;
    for (int side = 0; side < 2; ++side) {
      strands[side] = {0};
      for (int left = random.below(25); left > 0; --left) {
        strands[side].push_back(random.below(8));
        texts[side] += std::to_string(strands[side].back()) + " ";
      }
      strands[side].push_back(-1);
    }
    const std::vector<int>& mother = strands[0];
    const std::vector<int>& father = strands[1];
    int paired = 0;
    for (std::size_t i = 0, j = 0; i < mother.size(); ++i, ++j, ++paired) {
      std::array<std::size_t, 4> best{99};
      for (std::size_t x = 0; i + x < mother.size(); ++x) {
        for (std::size_t y = 0; j + y < father.size(); ++y) {
          if (mother[i + x] == father[j + y]) best = std::min(best, {std::max(x, y), std::min(x, y), x, y});
        }
      }
      i += best[2];
      j += best[3];
    }
    const double expected = 1 - 2.0 * paired / static_cast<double>(mother.size() + father.size());
    CHECK_NEAR(genetic_distance(*dna_of(texts[0]).genome, *dna_of(texts[1]).genome), expected, 1e-9);
  }
}

}  // namespace
}  // namespace palestra::darwin
