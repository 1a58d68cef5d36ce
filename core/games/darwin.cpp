#include "core/games/darwin.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/bans.hpp"
#include "core/darwin/dna/parser.hpp"
#include "core/darwin/ledger_table.hpp"
#include "core/darwin/lint.hpp"
#include "core/darwin/replay.hpp"
#include "core/games/entrants.hpp"
#include "core/games/film.hpp"
#include "core/games/series.hpp"

namespace palestra::games {
namespace {

/// A few milliseconds.
constexpr std::int64_t bot_cycles_a_step = 10'000;

Json round_record(const darwin::RoundResult& round) {
  return outcome_json(round).set("hash", hash_text(round.hash));
}

/// A whole match, or only its first round.
class DarwinMatch : public Match {
 public:
  DarwinMatch(const Setup& setup, bool one_round) : match_(darwin_setup(setup)), one_round_(one_round) {}

  net::Step step() override {
    for (std::int64_t work = 0; work < bot_cycles_a_step && !over();
         work += std::ssize(match_.world().living) + 1) {
      match_.step();
    }
    return {};
  }

  bool over() const override { return match_.over() || (one_round_ && !match_.result().rounds.empty()); }

  Result result() const override {
    const darwin::MatchResult& played = match_.result();
    if (!one_round_) {
      return {{played.wins.begin(), played.wins.end()},
              std::vector(played.winner ? 0 : played.wins.size(), 1)};
    }
    std::vector<int> places;
    places.reserve(played.wins.size());
    for (const int wins : played.wins) places.push_back(2 - wins);
    return {scores_of_places(places)};
  }

  /// How each round ended, and the hash of its world.
  Json record() const override {
    Json rounds = Json::array();
    for (const darwin::RoundResult& round : match_.result().rounds) rounds.push(round_record(round));
    return Json::object({{"engine", darwin::engine_version}, {"rounds", std::move(rounds)}});
  }

 private:
  darwin::Match match_;
  bool one_round_;
};

void film_frame(Film& film, const darwin::World& world, float scale, int entrants) {
  // Algae are painted first, so that they hide nobody.
  for (const bool algae : {true, false}) {
    for (const int slot : world.living) {
      const darwin::Bot& bot = world.bots[slot];
      if ((bot.species >= entrants) != algae) continue;
      film.paint(static_cast<int>(bot.position.x * scale), static_cast<int>(bot.position.y * scale),
                 algae ? std::uint8_t{Film::food} : Film::body_of(bot.species));
    }
  }
  film.end_frame(world.cycle);
}

/// The journal says how each round ended. A replay file or a ledger needs more, and so a second playing.
void play_again(Story& story, const darwin::MatchSetup& setup, JsonView record, StoryOptions options) {
  constexpr int frames_a_round = 80;
  constexpr int film_width = 80;
  const bool keep_ledger = options.ledger;
  const darwin::Rules& rules = setup.settings.rules;
  const float scale =
      static_cast<float>(film_width) / static_cast<float>(std::max(rules.width, rules.height));
  Film film(static_cast<int>(std::ceil(scale * rules.width)),
            static_cast<int>(std::ceil(scale * rules.height)));
  darwin::MatchResult result;
  for (const JsonView recorded : record["rounds"].items()) {
    const int period = std::max(1, recorded["cycles"].integer() / frames_a_round);
    darwin::Round round(setup, result.next_round(), keep_ledger);
    for (; !round.over(); round.step()) {
      if (options.film && round.world().cycle % period == 0)
        film_frame(film, round.world(), scale, static_cast<int>(setup.entrants.size()));
    }
    result.add(round.result(), setup);
    if (!options.film) continue;
    film_frame(film, round.world(), scale, static_cast<int>(setup.entrants.size()));
    film.end_round(result.rounds.back().winner);
  }
  if (const std::optional<int> round = first_departure(record, result)) {
    throw InputError(Message(
        "record.departs",
        {{"round", *round + 1}, {"recorded", record["engine"].integer()}, {"own", darwin::engine_version}}));
  }
  if (options.film) story.film = film.to_json();
  story.replay = darwin::replay_to_json(setup, result);
  const std::vector<darwin::SpeciesLedger> ledger = result.ledger();
  for (std::size_t i = 0; i < ledger.size(); ++i) story.ledger += ledger_table(setup.entrants[i], ledger[i]);
  if (keep_ledger) {
    const Json report = darwin::result_to_json(setup, result);
    story.ledger_json = Json(report.view()["ledger"]);
  }
}

/// Bots that take each other for family still trade stray shots. So it is a fight only if the harm is a large
/// part of their food, or if one of the two hits the other far more than it hits its own kind.
bool is_a_fight(const std::vector<darwin::SpeciesLedger>& ledger) {
  const auto worth = [](const auto& harms) {
    double sum = 0;
    for (const darwin::Harm& harm : harms) sum += harm.energy + 10 * harm.body;
    return sum;
  };
  const auto bot_cycles = [](const darwin::SpeciesLedger& species) {
    return static_cast<double>(species.genes.back().runs);
  };
  constexpr int food = static_cast<int>(darwin::Cause::food);
  const double eaten = ledger[0].account.income[food] + ledger[1].account.income[food];
  for (const int attacker : {0, 1}) {
    const darwin::SpeciesLedger& own = ledger[attacker];
    const darwin::SpeciesLedger& other = ledger[1 - attacker];
    const double dealt = worth(other.harm_from_rivals);
    const bool aimed = dealt * bot_cycles(own) > 3 * worth(own.harm_from_kin) * bot_cycles(other);
    if (dealt > (aimed ? 0.01 : 0.15) * eaten) return true;
  }
  return false;
}

/// Their names point into the bot's DNA.
std::vector<darwin::Definition> definitions_of(const Entrant& bot, std::string_view name) {
  std::vector<darwin::Definition> definitions = darwin::parse_dna(bot.dna, bot.name).definitions;
  std::erase_if(definitions, [&](const darwin::Definition& definition) { return definition.name != name; });
  return definitions;
}

class Darwin : public Game {
 public:
  const About& about() const override { return about_; }

  std::vector<Setting> settings() const override { return darwin::all_settings(); }

  Json rules(std::span<const Json> changes) const override {
    darwin::MatchSettings settings;
    for (const Json& change : changes) settings = darwin::settings_from_json(change.view(), settings);
    return settings_to_json(settings);
  }

  void check_new_rules(JsonView rules) const override {
    const darwin::MatchSettings settings = darwin::settings_from_json(rules);
    if (settings.max_rounds >= settings.min_rounds) return;
    throw InputError(
        Message("settings.rounds", {{"max", settings.max_rounds}, {"min", settings.min_rounds}}));
  }

  Message describe(JsonView rules) const override {
    const darwin::MatchSettings read = darwin::settings_from_json(rules);
    return Message(
        "told.darwin",
        {{"preset", darwin::preset_names[static_cast<int>(read.rules.preset)]},
         {"founders", read.founders},
         {"cycles", read.max_cycles > 0 ? read.max_cycles : darwin::max_round_cycles},
         {"best", read.cap_by_worth ? Message("told.by-worth") : Message("told.by-count")},
         {"match", read.wins > 0 ? Message("told.wins", {{"wins", read.wins}}) : Message("told.lead")}});
  }

  Json lint(const Entrant& bot, JsonView rules) const override {
    const darwin::Dna dna = darwin::load_dna(bot.dna, bot.name);
    Json list = Json::array();
    const auto add = [&](int line, const Message& text) {
      list.push(Json::object({{"line", line}, {"message", text.to_json()}}));
    };
    for (const darwin::Breach& breach : find_breaches(dna, darwin::settings_from_json(rules).rules.preset))
      add(breach.line, breach.message);
    for (const darwin::Warning& warning : darwin::lint(dna)) add(warning.line, warning.reason);
    return list;
  }

  int seats(JsonView /*rules*/) const override { return darwin::max_entrants; }

  bool is_entrant_file(std::string_view path) const override {
    const std::string name = lower_case(file_name_of(path));
    return !name.starts_with('.') && (name.ends_with(".txt") || name.ends_with(".dna"));
  }

  std::vector<Entrant> read_entrants(std::string_view bytes, std::string_view path) const override {
    darwin::Dna dna = darwin::load_dna(bytes, path);
    const std::string file = printable(path, 500);
    if (dna.genome->gene_count() == 0) throw InputError(Message("entrants.no-genes", {{"file", file}}));
    return {{.name = dna_name(path), .dna = std::move(dna.text), .file = file}};
  }

  std::unique_ptr<Match> start_game(Setup setup) const override {
    return std::make_unique<DarwinMatch>(setup, true);
  }

  std::unique_ptr<Match> start_own_match(const Setup& setup) const override {
    return std::make_unique<DarwinMatch>(setup, false);
  }

  Story retell_game(const Setup& setup, JsonView record, StoryOptions options) const override {
    Story story;
    const int count = static_cast<int>(setup.players.size());
    for (const JsonView round : record["rounds"].items()) {
      const std::optional<JsonView> winner = round.find("winner");
      const std::string by(darwin::ending_names[round["by"].choice(darwin::ending_names)]);
      story.length = round["cycles"].integer();
      story.causes.assign(count, by);
      std::string outcome = "nobody survives";
      if (winner) {
        const int seat = winner->integer(0, count - 1);
        story.causes[seat].clear();
        outcome = fmt::format("{} wins by {}", setup.players[seat].name, by);
      }
      story.lines.push_back(
          fmt::format("Round {}: {} at cycle {}", story.lines.size() + 1, outcome, story.length));
    }
    if (options.replay || options.ledger || options.film)
      play_again(story, darwin_setup(setup), record, options);
    return story;
  }

  Story retell_own_match(const Setup& setup, JsonView record, StoryOptions options) const override {
    return retell_game(setup, record, options);
  }

  Message caveat(const Setup& setup) const override {
    const darwin::MatchSetup match = darwin_setup(setup);
    darwin::MatchResult played;
    for (const int index : {0, 1}) played.rounds.push_back(play_round(darwin::Round(match, index, true)));
    return is_a_fight(played.ledger()) ? Message() : Message("compare.harmless");
  }

  league::Parameter fit_parameter(const Entrant& bot, league::Parameter parameter) const override {
    const std::vector<darwin::Definition> definitions = definitions_of(bot, parameter.name);
    if (definitions.empty())
      throw InputError(Message("tune.no-def", {{"file", bot.file}, {"name", printable(parameter.name)}}));
    parameter = {parameter.name, std::ceil(parameter.low), std::floor(parameter.high),
                 static_cast<double>(definitions.back().value), true};
    if (parameter.low < INT16_MIN || parameter.high > INT16_MAX || parameter.low >= parameter.high) {
      throw InputError(Message("tune.dna-range", {{"name", printable(parameter.name)}}));
    }
    return parameter;
  }

  Entrant with_value(Entrant bot, std::string_view name, double value) const override {
    std::vector<darwin::Definition> definitions = definitions_of(bot, name);
    std::string text = bot.dna;
    // From the last, so that the places of the others hold.
    std::reverse(definitions.begin(), definitions.end());
    for (const darwin::Definition& definition : definitions) {
      const auto start = static_cast<std::size_t>(definition.name.data() - bot.dna.data()) + name.size();
      const std::size_t line_end = std::min(text.find_first_of("'\n", start), text.size());
      text.replace(start, text.find_last_not_of(" \t", line_end - 1) + 1 - start, fmt::format(" {}", value));
    }
    bot.dna = std::move(text);
    return bot;
  }

  Verification verify(JsonView document, std::string_view source, const RunInOrder& run) const override {
    const darwin::Replay replay = darwin::replay_from_json(document);
    const darwin::MatchSetup& setup = replay.setup;
    darwin::MatchResult played;
    std::optional<darwin::Divergence> divergence;
    run(replay.result.next_round(), [&](std::int64_t index) -> Finish {
      return [&, round = play_round(darwin::Round(setup, static_cast<int>(index)))] {
        divergence = darwin::compare_round(replay, played.next_round(), round);
        played.add(round, setup);
        return !divergence && !played.over;
      };
    });
    if (!divergence) divergence = darwin::compare_outcome(replay, played);

    Json report = darwin::result_to_json(setup, played).set("ok", !divergence);
    if (divergence) {
      report.set("differs", Json::object({{"round", divergence->round}, {"cycle", divergence->cycle}}));
      return {report, "", divergence->message};
    }
    const std::string outcome = played.winner ? setup.entrants[*played.winner].name + " wins"
                                : played.over ? "a draw"
                                              : "unfinished";
    return {report, fmt::format("{}: all {} rounds follow as recorded: {}.\n", source, played.rounds.size(),
                                outcome)};
  }

 private:
  About about_{.name = "darwin",
               .title = "Darwin",
               .replay_format = darwin::replay_format,
               .length_unit = "cycle",
               .entrant_files = ".txt or .dna file",
               .max_entrant_file_bytes = darwin::max_dna_bytes,
               .engine = darwin::engine_version};
};

}  // namespace

const Game& darwin_game() {
  static const Darwin game;
  return game;
}

std::string dna_name(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return std::string(darwin_game().is_entrant_file(name) ? name.substr(0, name.rfind('.')) : name);
}

darwin::MatchSetup darwin_setup(const Setup& setup) {
  darwin::MatchSetup match{.settings = darwin::settings_from_json(setup.rules.view()), .seed = setup.seed};
  for (const Entrant& player : setup.players)
    match.entrants.push_back(darwin::load_dna(player.dna, player.name));
  return match;
}

bool round_agrees(JsonView record, int index, const darwin::RoundResult& played) {
  const std::vector<JsonView> rounds = record["rounds"].items();
  return index < static_cast<int>(rounds.size()) && Json(rounds[index]) == round_record(played);
}

std::optional<int> first_departure(JsonView record, const darwin::MatchResult& played) {
  for (int round = 0; round < played.next_round(); ++round) {
    if (!round_agrees(record, round, played.rounds[round])) return round;
  }
  return std::nullopt;
}

}  // namespace palestra::games
