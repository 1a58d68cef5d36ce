#include "core/darwin/evolution/assay.hpp"
#include "core/darwin/evolution/champions.hpp"
#include "core/darwin/evolution/gene_diff.hpp"
#include "core/darwin/evolution/report.hpp"
#include "core/darwin/world/free.hpp"
#include "tests/core/darwin/free_lab.hpp"

namespace palestra::darwin {
namespace {

TEST_CASE("pruning keeps the living, and the ancestors at which their descent branches") {
  FamilyTree tree{{0, 0}, {1, 0}, {2, 1}, {3, 2}, {4, 2}, {5, 0}, {6, 4}};
  prune(tree, std::array<std::int64_t, 3>{3, 6, 6});
  std::string kept;
  for (const Branch& branch : tree) {
    for (const std::int64_t part : std::array<std::int64_t, 3>{branch.number, branch.parent, branch.clade})
      kept += std::to_string(part);
    kept += ' ';
  }
  CHECK(kept == "003 203 321 622 ");
}

TEST_CASE("over a million cycles, the samples and the tree stay small") {
  FreeLab lab;
  for (int i = 0; i < 12; ++i) lab.add_founder(i == 0 ? lab.add_species(dna_of(idle).genome) : 0);
  History history;
  Random random(1);
  // In each step one bot's mutant child takes another's place.
  for (; lab.cycle <= 1'000'000; lab.cycle += 50) {
    Bot& child = lab.bots[random.below(12)];
    child.heredity = lab.bots[random.below(12)].heredity;
    lab.new_subspecies.clear();
    count_mutations(lab, child, 1);
    history.follow(lab);
  }
  CHECK_BETWEEN(history.samples().size(), 512, 1024);
  CHECK(history.samples()[1].cycle == 1600);
  CHECK(history.tree_of(lab, 0).size() <= 24);
  CHECK_BETWEEN(history.events().size(), 100, 500);
  CHECK(history.events().back().kind == Event::Kind::takeover);
  Archive archive;
  history.transfer(archive, 1);
  CHECK(archive.written().size() < 40'000);
}

TEST_CASE("an extinction is told once, in its cycle") {
  Simulation simulation = simulation_of(R"({"rules":"classic", "bots":[{"dna":"start stop"},
    {"name":"saver", "dna":"start 100 .strbody store stop", "energy":350}, {"dna":"start stop", "count":0}]})");
  run_for(simulation, 200);
  const std::vector<Event>& events = simulation.history().events();
  REQUIRE(events.size() == 1);
  CHECK((events[0].kind == Event::Kind::extinction && events[0].cycle == 4 && events[0].line == 1));
  CHECK(testing::contains(series_csv(record_of(simulation)), "200,saver,0,0.00,0.00,,,,1\r\n"));
}

TEST_CASE("a mutant lines up with its founder gene by gene, even when a gene's first word has gone") {
  const GenomePtr founder = dna_of("start 5 .up store stop cond *.nrg 9 > start 1 .dn store stop").genome;
  std::vector<Token> tokens = founder->tokens;
  tokens[7].value = 12;
  delete_from(tokens, 5, 1);
  const std::vector<GeneDiff> diffs = diff_genes(*founder, Genome(tokens));
  REQUIRE(diffs.size() == 2);
  CHECK(!diffs[0].changed);
  std::string told;
  for (const DiffWord& word : diffs[1].words)
    told += std::array{"", "-", "+"}[static_cast<int>(word.state)] + word.text + " ";
  CHECK(told == "-cond *.nrg -9 +12 > start 1 .dn store stop ");
  CHECK(words_of(with_gene_replaced(tokens, 2, founder->gene(2))) == words_of(founder->tokens));
}

TEST_CASE("an assay finds which changed gene costs less, and which changes nothing") {
  FreeLab lab(R"({"store":1, "width":4000, "height":4000})");
  const GenomePtr founder =
      dna_of("start 1 50 store 1 51 store stop start 3 52 store stop start stop").genome;
  lab.add_species(founder);
  for (int i = 0; i < 4; ++i) lab.add_founder(0);
  std::vector<Token> tokens = founder->tokens;
  tokens[9].value = 4;
  delete_from(tokens, 1, 3);
  const std::uint64_t hash = lab.hash();
  Assay assay(lab, 0, std::make_shared<const Genome>(tokens));
  while (!assay.over()) assay.step();
  CHECK(lab.hash() == hash);

  const std::vector<Effect>& effects = assay.effects();
  REQUIRE(effects.size() == 3);
  constexpr int spent = static_cast<int>(Yield::spent);
  CHECK((!effects[0].gene && effects[1].gene == 1 && effects[2].gene == 2));
  CHECK_NEAR(effects[0].base[spent], 3, 1e-6);
  CHECK_NEAR(effects[1].gain[spent].mean, -1, 1e-6);
  CHECK(effects[1].gain[spent].differs_from_zero());
  CHECK_NEAR(effects[1].cost[0], 2, 1e-6);
  CHECK_NEAR(effects[1].cost[1], 1, 1e-6);
  CHECK(!effects[2].gain[spent].differs_from_zero());
}

TEST_CASE("the best bots are animals with many children, and the commonest genome is counted") {
  FreeLab lab;
  lab.add_alga().children = 9;
  const int kind = lab.add_species(dna_of(idle).genome);
  for (int i = 0; i < 3; ++i) lab.add_founder(kind).children = i == 1 ? 2 : 0;
  for (const int slot : {2, 3}) replace_genome(lab, lab.bots[slot], dna_of("start 7 stop").genome);
  CHECK((rank_bots(lab).front()->slot == 2 && rank_bots(lab).back()->slot == 0));
  const CommonGenome common = commonest_genome(lab, kind);
  CHECK((common.bot->slot == 2 && common.carriers == 2 && common.bots == 3 && common.genomes == 2));
}

TEST_CASE("a mean's interval is Student's") {
  CHECK_NEAR(estimate_mean(std::array{1.0, 2.0, 3.0, 4.0, 5.0}).margin, 1.9632, 0.001);
  std::vector<double> values(21, 1);
  values[0] = 22;
  CHECK_NEAR(estimate_mean(values).margin, 2.086, 0.001);
}

}  // namespace
}  // namespace palestra::darwin
