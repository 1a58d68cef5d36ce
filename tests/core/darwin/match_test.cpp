#include "core/darwin/replay.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {
namespace {

const std::string suicidal = "start 100 .fdbody store stop";
const std::string breeder = "cond *.nrg 1000 > start 50 .repro store 333 .aimdx store 30 .up store stop";

MatchSetup short_match(std::initializer_list<std::string> texts, Preset preset = Preset::f1) {
  MatchSetup setup{{.rules = rules_of(preset), .algae = 0, .max_cycles = 200}, {}, 1};
  for (const std::string& text : texts) setup.entrants.push_back(dna_of(text));
  return setup;
}

RoundResult first_round(const MatchSetup& setup) {
  Round round(setup, 0, true);
  while (!round.over()) round.step();
  return round.result();
}

TEST_CASE("a round starts with the algae, then the entrants in order") {
  const Round round({{}, {dna_of(idle), dna_of(breeder)}, 1}, 0);
  const World& world = round.world();
  REQUIRE(world.living.size() == 25);
  CHECK((world.bots[14].vegetable && world.bots[14].chloroplasts == 16000));
  CHECK((world.bots[15].species == 0 && world.bots[20].species == 1));
}

TEST_CASE("the last species alive wins at the next census, three times") {
  const MatchResult result = play_match(short_match({suicidal, idle}));
  CHECK(result.winner == 1);
  CHECK(result.wins == std::vector{0, 3});
  CHECK(result.rounds[0].cycles == 110);
  CHECK_FALSE(result.rounds[0].by_cap);
}

TEST_CASE("the cycle cap goes by bots, then worth, then entry; or by worth first") {
  MatchSetup setup = short_match({idle, breeder, idle});
  const RoundResult round = first_round(setup);
  CHECK((round.winner == 1 && round.by_cap && round.cycles == 210));
  CHECK(round.standing[0].bots == 5);
  setup.settings.cap_by_worth = true;
  CHECK(first_round(setup).winner == 0);
  CHECK(first_round(short_match({"start 1 60 store stop", idle})).winner == 1);
}

TEST_CASE("a species above the cap loses its poorest") {
  MatchSetup setup = short_match({breeder, idle});
  setup.settings.max_bots = 8;
  Round round(setup, 0, true);
  for (int cycle = 0; cycle < 50; ++cycle) {
    round.step();
    REQUIRE(round.world().species[0].alive <= 8);
  }
  CHECK(round.world().ledger->species[0].deaths[static_cast<int>(Death::culled)] > 0);

  setup.settings.max_bots = 3;
  Round equals(setup, 0);
  equals.step();
  CHECK((!equals.world().bots[5].alive && !equals.world().bots[6].alive && equals.world().bots[7].alive));
}

TEST_CASE("rounds that nobody survives do not count, and 100 make a draw") {
  MatchSetup setup = short_match({suicidal, suicidal});
  setup.settings.founders = 1;
  const MatchResult result = play_match(setup);
  CHECK((result.over && !result.winner && result.rounds.size() == 100));
  const Json json = result_to_json(setup, result);
  CHECK(json.view()["rounds"].items().empty());
}

TEST_CASE("without a set number of wins, a match needs a clear lead") {
  MatchSetup setup = short_match({idle, idle});
  setup.settings.wins = 0;
  for (int losses = 0; losses <= 4; ++losses) {
    MatchResult result;
    for (int lost = 0; lost < losses; ++lost) result.add({.winner = 0}, setup);
    while (!result.over) result.add({.winner = 1}, setup);
    const double rounds = losses + result.wins[1];
    CHECK(result.wins[1] > std::sqrt(rounds) + rounds / 2);
    CHECK((rounds == 5 || result.wins[1] - 1 <= std::sqrt(rounds - 1) + (rounds - 1) / 2));
  }
  MatchResult level;
  while (!level.over) level.add({.winner = level.next_round() % 2}, setup);
  CHECK((!level.winner && level.next_round() == 200));
}

TEST_CASE("F2 and F3 remove a species that breaks a ban") {
  struct Row {
    const char* body;
    Offence offence;
    bool in_f2;
  };
  for (const Row& row : {Row{"1 .mkvirus store", Offence::virus, true},
                         {"60 .shoot store", Offence::memory_shot, false},
                         {"1 .mkslime store", Offence::defences, false},
                         {"1 .delgene store", Offence::gene_deletion, false},
                         {"1 .tie store 50 .aimdx store", Offence::tie, false},
                         {"-8 .shoot store 30 .sexrepro store 50 .aimdx store", Offence::sex, false}}) {
    for (const Preset preset : {Preset::f1, Preset::f2, Preset::f3}) {
      MatchSetup setup = short_match({std::string("start ") + row.body + " stop", idle}, preset);
      setup.settings.rules = on_field(preset, 2000, 1500);
      const RoundResult round = first_round(setup);
      const bool banned = preset == Preset::f3 || (preset == Preset::f2 && row.in_f2);
      CHECK(round.offences[0] == (banned ? std::optional(row.offence) : std::nullopt));
      if (banned) CHECK((round.winner == 1 && !round.by_cap));
    }
  }
  MatchSetup setup =
      short_match({"start .tie inc 50 .aimdx store -1 .tieloc store -1 .tieval store stop", idle});
  setup.settings.rules = on_field(Preset::f2, 2000, 1500);
  CHECK(first_round(setup).offences[0] == Offence::tie_feeding);
}

TEST_CASE("a copy of a match carries on as the original does") {
  Match match(short_match({breeder, breeder}), true);
  match.advance(20'000);
  Match copy = match;
  match.advance(INT64_MAX);
  while (!copy.over()) copy.step();
  CHECK(result_to_json(copy.setup(), copy.result()) == result_to_json(match.setup(), match.result()));
}

TEST_CASE("settings go to JSON and back, and a bad one is named") {
  const Json changes =
      Json::parse(R"({"rules":"no-costs", "Shot":4, "founders":"7", "cap_by_worth":true})", "");
  const MatchSettings settings = settings_from_json(changes.view());
  CHECK((settings.rules.shot == 4 && settings.rules.store == 0 && settings.founders == 7 &&
         settings.cap_by_worth));
  const Json all = settings_to_json(settings);
  CHECK(settings_from_json(all.view()) == settings);
  const auto refusal = [](const char* text) {
    const Json json = Json::parse(text, "s");
    return testing::input_error_of([&] { settings_from_json(json.view()); });
  };
  CHECK(refusal(R"({"shto":1})") == R"(s: there is no setting "shto"; use "shot".)");
  CHECK(testing::contains(refusal(R"({"thrust":-1})"), "s: thrust: "));
}

TEST_CASE("the multiplier scales prices, but not exchange rates") {
  Lab lab(Rules{.cost_multiplier = 10});
  lab.add("start 100 .mkshell store stop");
  lab.step();
  CHECK_NEAR(lab.net(0, Cause::stores), -0.4, 0.001);
  CHECK_NEAR(lab.net(0, Cause::defences), -110, 0.001);
}

TEST_CASE("a replay names the first cycle at which another playing differs") {
  const MatchSetup setup = short_match({in_cycle(58, "20 .up store"), idle});
  const MatchResult result = play_match(setup);
  const Json json = replay_to_json(setup, result);
  Replay replay = replay_from_json(json.view());
  CHECK(replay_to_json(replay.setup, replay.result) == json);
  CHECK_FALSE(compare_round(replay, 0, first_round(replay.setup)));
  CHECK_FALSE(compare_outcome(replay, result));

  replay.setup.entrants[0] = dna_of(in_cycle(58, "21 .up store"));
  CHECK(compare_round(replay, 0, first_round(replay.setup)).value_or(Divergence{}).cycle == 58);
  replay.result.winner = 0;
  CHECK(compare_outcome(replay, result));
}

}  // namespace
}  // namespace palestra::darwin
