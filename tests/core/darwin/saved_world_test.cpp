#include "core/common/error.hpp"
#include "core/darwin/evolution/report.hpp"
#include "tests/core/darwin/free_lab.hpp"
#include "tests/core/darwin/mutants/mutants.hpp"

namespace palestra::darwin {
namespace {

Simulation load_world(const std::string& text) {
  const Json document = Json::parse(text, "my.world");
  return Simulation::load(document.view());
}

TEST_CASE("mutants run, are written and load again, and their worlds resume exactly") {
  std::int64_t mutants = 0;
  for (Seed seed = 1; seed <= 12; ++seed) {
    const MutantTrial trial = try_mutants(seed, 90);
    CHECK(trial.problem == "");
    mutants += trial.mutants;
  }
  CHECK(mutants > 500);
}

TEST_CASE("a world that the first version saved goes on to the same hash everywhere") {
  Simulation simulation = load_world(testing::read_source_file("tests/stored/darwin-world-v1.json"));
  run_for(simulation, 500);
  CHECK(hash_text(simulation.world().hash()) == "cbf11445f87f4a92");

  // Its recipe gets there from the start.
  Simulation again = simulation_of(simulation.recipe().dump());
  run_for(again, simulation.world().cycle);
  CHECK(again.world().hash() == simulation.world().hash());
}

TEST_CASE("a world under the league's rules resumes too, with its algae and its bans") {
  for (const std::string rules : {"f1", "f3"}) {
    Simulation unbroken = simulation_of(R"({"rules":")" + rules + R"(", "field":[3000,3000], "algae":4,
      "bots":[{"file":"../bots/swarm.txt", "count":3}, {"file":"../bots/searcher.txt", "count":3}]})");
    run_for(unbroken, 150);
    Simulation resumed = load_world(unbroken.save());
    run_for(unbroken, 150);
    run_for(resumed, 150);
    CHECK(report_scenario(resumed.scenario(), resumed.world()) ==
          report_scenario(unbroken.scenario(), unbroken.world()));
  }
}

TEST_CASE("changes are logged with their cycles, and a wrong one changes nothing") {
  Simulation simulation = wild_world(3);
  run_for(simulation, 10);
  const std::string before = simulation.save();
  for (const std::string wrong :
       {R"({"settings":{"sunn":3}})", R"({"settings":{"sun":3}, "bots":[{"dna":"99999"}]})"}) {
    const Json change = Json::parse(wrong, "change");
    CHECK_THROWS_AS(simulation.change(change.view()), InputError);
    CHECK(simulation.save() == before);
  }
  const Json change = Json::parse(R"({"settings":{"sun":3}, "bots":[{"dna":"start 9 .up store stop"}]})", "");
  simulation.change(change.view());
  CHECK(simulation.world().rules.sun == 3);
  run_for(simulation, 30);
  Simulation again = simulation_of(simulation.recipe().dump());
  run_for(again, 40);
  CHECK(again.world().hash() == simulation.world().hash());
  CHECK(again.line_names() == simulation.line_names());
  CHECK(load_world(simulation.save()).line_names() == simulation.line_names());
}

TEST_CASE("a damaged world is refused by name, and so is a newer one") {
  Simulation simulation = wild_world(1);
  run_for(simulation, 20);
  const std::string saved = simulation.save();
  const auto error_with = [&](std::size_t at, const std::string& text) {
    return testing::input_error_of([&] { load_world(std::string(saved).replace(at, text.size(), text)); });
  };
  for (const std::size_t at : {saved.size() / 2, saved.size() - 12, saved.find("\"hash\"") + 9})
    CHECK(error_with(at, "AAAB").starts_with("my.world: this saved world is damaged."));
  CHECK(testing::contains(error_with(saved.find("\"version\":1"), "\"version\":9"), "Upgrade"));
}

TEST_CASE("damage that passes the checksum is refused, or else harmless") {
  Simulation simulation = wild_world(2);
  run_for(simulation, 35);
  const std::string bytes = simulation.encode();
  const auto state_size = static_cast<int>(bytes.size() - simulation.recipe().dump().size());
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 150; ++trial) {
    std::string damaged = bytes;
    damaged[bytes.size() - 1 - random.below(state_size)] = static_cast<char>(random.below(256));
    try {
      Simulation accepted = Simulation::decode(damaged);
      run_for(accepted, 3);
      series_csv(record_of(accepted));
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > 30);
  CHECK_THROWS_AS(Simulation::decode(bytes.substr(0, bytes.size() - 1)), InputError);
}

}  // namespace
}  // namespace palestra::darwin
