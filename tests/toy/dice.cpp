#include "tests/toy/dice.hpp"

#include <algorithm>
#include <array>

#include "core/games/series.hpp"

namespace palestra::games {
namespace {

constexpr std::array<std::string_view, 2> dice_players{"fair", "loaded"};

struct DiceRules {
  int faces = 6;
};
constexpr Field<DiceRules> dice_fields[] = {
    {"faces", "How many faces a die has.", 2, 100, nullptr, &DiceRules::faces, nullptr, "--faces"}};

class Throw : public Match {
 public:
  explicit Throw(Setup setup) : setup_(std::move(setup)) {}

  net::Step step() override {
    Random random(setup_.seed);
    const int faces = setup_.rules.view()["faces"].integer();
    for (const Entrant& player : setup_.players) {
      const int first = random.below(faces);
      const int second = random.below(faces);
      throws_.push_back(1 + (player.url == "builtin:loaded" ? std::max(first, second) : first));
    }
    return {};
  }
  bool over() const override { return !throws_.empty(); }
  Result result() const override { return {scores_of_places({-throws_[0], -throws_[1]})}; }
  Json record() const override { return Json::object({{"throws", Json::array_of(throws_)}}); }

 private:
  Setup setup_;
  std::vector<int> throws_;
};

/// How far the first throw is above the second.
int lead_in(JsonView record) {
  const std::vector<JsonView> throws = record["throws"].items(2);
  return throws.at(0).integer(1, 100) - throws.at(1).integer(1, 100);
}

class Dice : public Game {
 public:
  const About& about() const override { return about_; }

  std::vector<Setting> settings() const override { return {dice_fields[0].setting()}; }
  Json rules(std::span<const Json> changes) const override {
    DiceRules rules;
    for (const Json& change : changes) read_fields<DiceRules>(change.view(), rules, dice_fields);
    Json json = Json::object();
    write_fields<DiceRules>(json, rules, dice_fields);
    return json;
  }
  int seats(JsonView /*rules*/) const override { return 2; }

  std::unique_ptr<Match> start_game(Setup setup) const override {
    return std::make_unique<Throw>(std::move(setup));
  }

  Story retell_game(const Setup& /*setup*/, JsonView record, StoryOptions /*options*/) const override {
    const int lead = lead_in(record);
    return {{"the lead is " + std::to_string(lead)},
            1,
            {lead < 0 ? "lower" : "", lead > 0 ? "lower" : ""},
            Json(record).set("format", about_.replay_format).set("version", 1).set("lead", lead)};
  }

  Verification verify(JsonView replay, std::string_view /*source*/,
                      const RunInOrder& /*run*/) const override {
    check_format(replay, about_.replay_format, 1);
    const bool sound = lead_in(replay) == replay["lead"].integer();
    return {Json::object({{"lead", lead_in(replay)}, {"ok", sound}}), "", sound ? "" : "the lead is wrong."};
  }

 private:
  About about_{.name = "dice",
               .title = "Dice",
               .replay_format = "palestra-dice-replay",
               .length_unit = "throw",
               .builtins = dice_players};
};

}  // namespace

const Game& dice_game() {
  static const Dice game;
  return game;
}

}  // namespace palestra::games
